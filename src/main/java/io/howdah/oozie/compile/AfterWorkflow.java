package io.howdah.oozie.compile;

import static java.util.Objects.requireNonNull;

import io.howdah.entry.CapturedOutput;
import io.howdah.error.Hints;
import io.howdah.option.Scalar;
import io.howdah.pipeline.PathTemplate;
import io.howdah.plan.properties.RunSettings;
import io.howdah.yaml.PipelineFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's own workflow, which is shipped with the application and runs after publishing. */
final class AfterWorkflow {
  private static final String FOLDER = "after";

  private AfterWorkflow() {}

  /** Its files by their names in the application; none if the pipeline has no {@code after}. */
  static Map<String, Path> files(PipelineFile file) {
    Scalar after = file.after();
    if (after == null) {
      return Map.of();
    }
    Path folder = folder(file, after);
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .collect(
              Collectors.toMap(
                  found ->
                      FOLDER
                          + "/"
                          + folder.relativize(found).toString().replace(File.separatorChar, '/'),
                  found -> found));
    } catch (IOException | UncheckedIOException e) {
      throw after.wrong("The folder " + Hints.quote(folder.toString()) + " cannot be read: " + e);
    }
  }

  /** The sub-workflow action, which passes on what the named action reported. */
  static Xml action(Member member, String publish) {
    Map<String, String> properties = new LinkedHashMap<>();
    Stream.of(JobProperties.NAME_NODE, JobProperties.RESOURCE_MANAGER)
        .forEach(name -> properties.put(name, El.inWorkflow(name)));
    String sitesQueue =
        "hadoop:conf(" + JobProperties.RESOURCE_MANAGER + ", '" + HadoopProperties.QUEUE + "')";
    properties.put(
        JobProperties.QUEUE,
        "${firstNotNull(" + JobProperties.QUEUE_IF_ANY + ", " + sitesQueue + ")}");
    reported(member)
        .forEach(
            (variable, key) ->
                properties.put(variable, "${wf:actionData('" + publish + "')['" + key + "']}"));
    return new Xml("sub-workflow")
        .add("app-path", "${replaceAll(wf:appPath(), '/(workflow.xml)?$', '')}/" + FOLDER)
        .add(Xml.configuration(properties));
  }

  /**
   * What publishing reports, by the variable that gets it. Their names have no dots or dashes,
   * since Oozie escapes a variable's value for XML, and not that of {@code wf:conf}.
   */
  private static Map<String, String> reported(Member member) {
    Map<String, String> keys = new LinkedHashMap<>();
    member.parameters().keySet().forEach(name -> keys.put(name, name));
    BiConsumer<String, String> add =
        (variable, key) -> {
          if (keys.put(variable, key) != null) {
            throw requireNonNull(member.file().after())
                .wrong(
                    "The workflow under after would get two values as "
                        + variable
                        + ".\n  fix: rename the parameter or the output");
          }
        };
    if (member.isScheduled()) {
      add.accept("period", RunSettings.PERIOD);
      PathTemplate.PERIOD_VARIABLES.forEach(name -> add.accept(name, name));
    }
    member
        .boundary()
        .outputs()
        .keySet()
        .forEach(
            output ->
                add.accept("output_" + output.replace('-', '_'), CapturedOutput.OUTPUT + output));
    return keys;
  }

  private static Path folder(PipelineFile file, Scalar after) {
    Path folder = file.folder().resolve(after.text()).normalize();
    if (!Files.isRegularFile(folder.resolve(WorkflowXml.FILE))) {
      throw after.wrong(
          "There is no workflow.xml in "
              + Hints.quote(folder.toString())
              + ".\n  fix: name a folder that holds one, counting from the pipeline's folder");
    }
    if (file.folder().startsWith(folder)) {
      throw after.wrong(
          "The folder under after holds the pipeline itself.\n  fix: give the workflow a folder of its own");
    }
    return folder;
  }
}
