package io.howdah.job.task;

import io.howdah.job.stage.Launch;
import io.howdah.job.stage.Staging;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Gives each task a folder that is committed when the task succeeds. Tasks write their files there
 * themselves, so no row passes through Hadoop's record writer.
 */
public class StageOutputFormat extends OutputFormat<NullWritable, NullWritable> {
  protected static Path jobFolder(JobContext job) {
    return Launch.jobFolder(job.getConfiguration());
  }

  @Override
  public final void checkOutputSpecs(JobContext job) throws IOException {
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(), new Path[] {jobFolder(job)}, job.getConfiguration());
  }

  @Override
  public final RecordWriter<NullWritable, NullWritable> getRecordWriter(TaskAttemptContext task) {
    return new RecordWriter<NullWritable, NullWritable>() {
      @Override
      public void write(NullWritable key, NullWritable value) {
        throw new UnsupportedOperationException("Tasks write their own files");
      }

      @Override
      public void close(TaskAttemptContext closing) {}
    };
  }

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext task) throws IOException {
    return new FileOutputCommitter(jobFolder(task), task) {
      @Override
      public void commitJob(JobContext job) throws IOException {
        markTakenStages(job);
        super.commitJob(job);
      }
    };
  }

  /**
   * The marks tell a workflow which actions to skip, and later jobs where those stages' rows are.
   */
  private static void markTakenStages(JobContext job) throws IOException {
    Staging staging = Staging.ofJob(job.getConfiguration());
    for (String stage : staging.launch(jobFolder(job).getName()).plan().taken()) {
      staging.fileSystem().create(new Path(jobFolder(job), Staging.TOOK + "/" + stage)).close();
    }
  }
}
