package io.howdah.bench.mapreduce;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Reduce-side joins: a mapper tags each value with its side, and the reducer pairs the sides. */
@SuppressWarnings("SameNameButDifferent") // Mapper and Reducer each have a Context.
final class Join {
  static final String LEFT_FILE = "tutorial.left.file";
  static final String LEFT_KEY = "tutorial.left.key";

  private static final char LEFT = 'L';
  private static final char RIGHT = 'R';

  private Join() {}

  /** Two tables, of which the right has its key first. */
  public static final class Tables extends Mapper<LongWritable, Text, Text, Text> {
    private final Text key = new Text();
    private final Text value = new Text();
    private boolean isLeft;
    private int leftKey;

    @Override
    protected void setup(Context context) {
      String file = ((FileSplit) context.getInputSplit()).getPath().getName();
      isLeft = file.equals(context.getConfiguration().get(LEFT_FILE));
      leftKey = context.getConfiguration().getInt(LEFT_KEY, 0);
    }

    @Override
    protected void map(LongWritable offset, Text text, Context context)
        throws IOException, InterruptedException {
      if (offset.get() == 0) {
        return;
      }
      String line = text.toString();
      String[] fields = line.split(",", isLeft ? -1 : 2);
      key.set(fields[isLeft ? leftKey : 0]);
      value.set(isLeft ? LEFT + line : RIGHT + fields[1]);
      context.write(key, value);
    }
  }

  /** One table of edges as both sides: a node gets its children and its parents. */
  public static final class Edges extends Mapper<LongWritable, Text, Text, Text> {
    private final Text key = new Text();
    private final Text value = new Text();

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (offset.get() == 0) {
        return;
      }
      String[] edge = line.toString().split(",", -1);
      key.set(edge[1]);
      value.set(LEFT + edge[0]);
      context.write(key, value);
      key.set(edge[0]);
      value.set(RIGHT + edge[1]);
      context.write(key, value);
    }
  }

  public static final class Pairs extends Reducer<Text, Text, Text, NullWritable> {
    private final Text row = new Text();

    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      List<String> lefts = new ArrayList<>();
      List<String> rights = new ArrayList<>();
      for (Text value : values) {
        String tagged = value.toString();
        (tagged.charAt(0) == LEFT ? lefts : rights).add(tagged.substring(1));
      }
      for (String left : lefts) {
        for (String right : rights) {
          row.set(left + "," + right);
          context.write(row, NullWritable.get());
        }
      }
    }
  }
}
