package io.howdah.oozie.compile;

import io.howdah.error.RunException;
import io.howdah.format.Library;
import io.howdah.table.NeededLibraries;
import io.howdah.yaml.PipelineFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The jars that an application's {@code lib} folder holds. */
public final class Libraries {
  /** The script sets it, as only that knows where Howdah is installed. */
  private static final String JOBS_JAR = "howdah.jobs.jar";

  private Libraries() {}

  /** With a format's library only if a pipeline's options or paths name the format. */
  public static List<Path> jars(List<PipelineFile> pipelines) {
    NeededLibraries needed = new NeededLibraries();
    pipelines.forEach(file -> needed.add(file.pipeline().boundary()));
    return with(List.of(jobsJar()), needed.all());
  }

  /** Adds the jars of those libraries that are not there yet. */
  public static List<Path> with(List<Path> jars, Set<Library> libraries) {
    Stream<Path> more = libraries.stream().map(library -> jobsJar().resolveSibling(library.jar()));
    return Stream.concat(jars.stream(), more).distinct().toList();
  }

  private static Path jobsJar() {
    String jar = System.getProperty(JOBS_JAR);
    if (jar == null || !Files.isRegularFile(Path.of(jar))) {
      throw new RunException(
          "Cannot find howdah-jobs.jar.\n  fix: run the howdah script, or set -D"
              + JOBS_JAR
              + " in the JVM");
    }
    return Path.of(jar);
  }
}
