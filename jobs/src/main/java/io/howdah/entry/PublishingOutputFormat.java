package io.howdah.entry;

import static java.util.Collections.singletonList;

import io.howdah.job.stage.HowdahProperties;
import io.howdah.job.task.StageOutputFormat;
import io.howdah.plan.Plan;
import io.howdah.plan.properties.BoundaryProperties;
import io.howdah.plan.properties.StageProperties;
import io.howdah.run.Run;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** For a job that is a whole run: publishes when the job commits, and discards when it aborts. */
public final class PublishingOutputFormat extends StageOutputFormat {
  static Run runOf(Configuration configuration) throws IOException {
    Map<String, String> properties = HowdahProperties.of(configuration);
    return new Run(
        configuration,
        new Plan(
            BoundaryProperties.read(properties), singletonList(StageProperties.read(properties))));
  }

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext task) throws IOException {
    return new FileOutputCommitter(jobFolder(task), task) {
      @Override
      public void commitJob(JobContext job) throws IOException {
        super.commitJob(job);
        Run run = runOf(job.getConfiguration());
        try {
          OozieAction.perform(job.getConfiguration(), () -> run.publish());
        } finally {
          run.places().workspace().discard();
        }
      }

      @Override
      public void abortJob(JobContext job, JobStatus.State state) throws IOException {
        runOf(job.getConfiguration()).places().workspace().discard();
      }
    };
  }
}
