package io.howdah.entry;

import io.howdah.error.PipelineException;
import io.howdah.job.Configurer;
import io.howdah.job.stage.HowdahProperties;
import io.howdah.job.stage.PlannedJob;
import io.howdah.plan.Stage;
import io.howdah.plan.properties.BoundaryProperties;
import io.howdah.plan.properties.StageProperties;
import io.howdah.run.Run;
import io.howdah.run.RunPlaces;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.oozie.action.hadoop.OozieActionConfigurator;

/**
 * The {@code <config-class>} of every {@code <map-reduce>} action. In a hand-written workflow,
 * which has no begin and no publish, the one job is a whole run: it begins here and publishes as it
 * commits.
 */
public final class OozieConfigurer implements OozieActionConfigurator {
  @Override
  public void configure(JobConf action) {
    OozieAction.perform(
        action,
        () -> {
          Job job = Job.getInstance(action);
          configure(job);
          // The job's configuration is a copy.
          job.getConfiguration()
              .forEach(property -> action.set(property.getKey(), property.getValue()));
        });
  }

  private static void configure(Job job) throws IOException {
    Configuration configuration = job.getConfiguration();
    Map<String, String> properties = HowdahProperties.of(configuration);
    Stage stage = StageProperties.read(properties);
    if (stage.loops()) {
      throw new PipelineException(
          stage.work().shuffle()
              + " may take several jobs, so a <map-reduce> action cannot run it. Run it from a <java> action.");
    }
    if (properties.containsKey(WorkflowFile.PATH)) {
      RunPlaces places = new RunPlaces(configuration, BoundaryProperties.read(properties));
      places.workspace().verifyOpen();
      places.configure(new Configurer(job, PlannedJob.of(stage.name()), places.staging()));
    } else {
      Run run = PublishingOutputFormat.runOf(configuration);
      run.begin(true);
      run.places()
          .configure(new Configurer(job, PlannedJob.of(stage.name()), run.places().staging()));
      job.setOutputFormatClass(PublishingOutputFormat.class);
    }
  }
}
