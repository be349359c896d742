package io.howdah.job;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Gives each task a folder that is committed when the task succeeds. Tasks write their files there
 * themselves, so no row passes through Hadoop's record writer.
 */
public class StageOutputFormat extends FileOutputFormat<NullWritable, NullWritable> {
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

  /** Always the committer that renames, whatever factory the cluster prefers. */
  @Override
  public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException {
    return new FileOutputCommitter(getOutputPath(task), task);
  }
}
