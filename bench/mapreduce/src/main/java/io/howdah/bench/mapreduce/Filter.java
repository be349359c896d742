package io.howdah.bench.mapreduce;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Keeps three columns of the large events that are neither tests nor views. */
public final class Filter extends Mapper<LongWritable, Text, Text, NullWritable> {
  private final Text row = new Text();

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    if (offset.get() == 0) {
      return;
    }
    String[] fields = line.toString().split(",", -1);
    if (!fields[3].equals("test")
        && !fields[3].equals("view")
        && Double.parseDouble(fields[5]) > 100) {
      row.set(fields[0] + "," + fields[1] + "," + fields[5]);
      context.write(row, NullWritable.get());
    }
  }
}
