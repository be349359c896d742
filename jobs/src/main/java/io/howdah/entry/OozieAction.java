package io.howdah.entry;

import io.howdah.error.PipelineException;
import io.howdah.job.stage.FailureFiles;
import io.howdah.job.stage.HowdahProperties;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import io.howdah.plan.properties.BoundaryProperties;
import io.howdah.plan.properties.PropertyTree;
import io.howdah.run.Run;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** What a {@code <java>} action knows of its workflow. */
final class OozieAction {
  /** Oozie finds an action's jobs by this tag, to kill them. */
  static final String CHILD_TAG = "oozie.child.mapreduce.job.tags";

  private OozieAction() {}

  /** What an action does. */
  interface Work {
    void run() throws IOException, InterruptedException;
  }

  /** Does the work, and fails with no more than anyone who uses Oozie may read. */
  static void perform(Work work) {
    perform(configuration(), work);
  }

  /** The same for any work whose failure Oozie or YARN would show. */
  static void perform(Configuration configuration, Work work) {
    try {
      work.run();
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      throw FailureFiles.conceal(configuration, e);
    }
  }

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
    String tag = configuration.get(CHILD_TAG);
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
    Map<String, String> properties = HowdahProperties.of(configuration);
    Path workflow = new Path(PropertyTree.over(properties).at("workflow").text());
    List<Stage> stages = WorkflowFile.read(configuration, workflow).stages();
    return new Run(configuration, new Plan(BoundaryProperties.read(properties), stages));
  }
}
