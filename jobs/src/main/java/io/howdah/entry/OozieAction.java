package io.howdah.entry;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.job.JobProperties;
import io.howdah.plan.BoundaryProperties;
import io.howdah.plan.Plan;
import io.howdah.plan.PropertyTree;
import io.howdah.plan.Stage;
import io.howdah.plan.StageProperties;
import io.howdah.run.Run;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** What a {@code <java>} action knows of its workflow. */
final class OozieAction {
  /**
   * The workflow's folder or file. Only a compiled workflow, which has begin and publish, sets it.
   */
  static final String WORKFLOW = "howdah.workflow";

  private OozieAction() {}

  /** The action's configuration, made fit for starting jobs. */
  static Configuration configuration() {
    Configuration configuration = new JobConf();
    String file = System.getProperty("oozie.action.conf.xml");
    if (file == null) {
      throw new PipelineException("This class runs only as an Oozie <java> action.");
    }
    configuration.addResource(new Path(new File(file).toURI()));
    String tokens = System.getenv("HADOOP_TOKEN_FILE_LOCATION");
    if (tokens != null) {
      configuration.set(MRJobConfig.MAPREDUCE_JOB_CREDENTIALS_BINARY, tokens);
      // The launcher's tokens have to outlast each job that uses them.
      configuration.setBoolean(MRJobConfig.JOB_CANCEL_DELEGATION_TOKEN, false);
    }
    // Oozie finds an action's jobs by this tag, to kill them.
    String tag = configuration.get("oozie.child.mapreduce.job.tags");
    if (tag != null) {
      configuration.set(
          MRJobConfig.JOB_TAGS, tag + "," + configuration.get(MRJobConfig.JOB_TAGS, tag));
    }
    return configuration;
  }

  /**
   * The run, whose plan is read from the workflow's own actions so that it is written only once.
   */
  static Run run() throws IOException {
    Configuration configuration = configuration();
    List<Stage> stages = new ArrayList<>();
    for (Element action : elements(readWorkflow(configuration), "action")) {
      Map<String, String> properties = new HashMap<>();
      elements(action, "property")
          .forEach(property -> properties.put(text(property, "name"), text(property, "value")));
      if (StageProperties.describeStage(properties)) {
        stages.add(StageProperties.read(properties));
      }
    }
    return new Run(
        configuration, new Plan(BoundaryProperties.read(JobProperties.of(configuration)), stages));
  }

  private static Element readWorkflow(Configuration configuration) throws IOException {
    Path application =
        new Path(PropertyTree.over(JobProperties.of(configuration)).at("workflow").text());
    FileSystem fileSystem = application.getFileSystem(configuration);
    Path file =
        fileSystem.getFileStatus(application).isDirectory()
            ? new Path(application, "workflow.xml")
            : application;
    try (InputStream in = fileSystem.open(file)) {
      DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
      parsers.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      parsers.setNamespaceAware(true);
      return parsers.newDocumentBuilder().parse(in).getDocumentElement();
    } catch (ParserConfigurationException | SAXException e) {
      throw new RunException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  private static List<Element> elements(Element parent, String name) {
    NodeList nodes = parent.getElementsByTagNameNS("*", name);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> (Element) nodes.item(i))
        .collect(toList());
  }

  private static String text(Element parent, String name) {
    return elements(parent, name).stream().map(Element::getTextContent).collect(joining()).trim();
  }
}
