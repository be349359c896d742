package io.howdah.bench.mapreduce;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The line is the key, and the reducer writes each key once. */
@SuppressWarnings("SameNameButDifferent") // Mapper and Reducer each have a Context.
final class Dedup {
  static final String HAS_HEADER = "tutorial.header";

  private Dedup() {}

  public static final class Lines extends Mapper<LongWritable, Text, Text, NullWritable> {
    private boolean hasHeader;

    @Override
    protected void setup(Context context) {
      hasHeader = context.getConfiguration().getBoolean(HAS_HEADER, true);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (offset.get() > 0 || !hasHeader) {
        context.write(line, NullWritable.get());
      }
    }
  }

  public static final class Keys extends Reducer<Text, NullWritable, Text, NullWritable> {
    @Override
    protected void reduce(Text line, Iterable<NullWritable> copies, Context context)
        throws IOException, InterruptedException {
      context.write(line, NullWritable.get());
    }
  }
}
