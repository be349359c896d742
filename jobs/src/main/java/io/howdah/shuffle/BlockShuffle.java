package io.howdah.shuffle;

import io.howdah.block.EntrySink;
import io.howdah.operator.Lane;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Strategy;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Hadoop's shuffle, carrying blocks. The key is a bucket and a lane in one number, so that a
 * reducer meets its buckets one after another, and the lanes of each in order.
 */
public final class BlockShuffle {
  private static final Lane[] LANES = Lane.values();
  private static final String BUCKETS_PER_REDUCER = "howdah.launch.buckets-per-reducer";

  private BlockShuffle() {}

  public static void configure(Job job, Strategy strategy) {
    job.setNumReduceTasks(strategy.reducers());
    job.setMapOutputKeyClass(IntWritable.class);
    job.setMapOutputValueClass(Block.class);
    job.setPartitionerClass(ByBucket.class);
    job.getConfiguration().setInt(BUCKETS_PER_REDUCER, strategy.bucketsPerReducer());
  }

  /** Gives all of a reducer's blocks to a reduce side. */
  public static void receive(
      Reducer<IntWritable, Block, ?, ?>.Context context, ReduceSide reduceSide, Runnable progress)
      throws IOException, InterruptedException {
    int bucket = -1;
    while (context.nextKey()) {
      int key = context.getCurrentKey().get();
      if (bucket >= 0 && bucket != key / LANES.length) {
        reduceSide.endBucket();
      }
      bucket = key / LANES.length;
      EntrySink lane = reduceSide.lane(LANES[key % LANES.length]);
      for (Block block : context.getValues()) {
        block.forEach(lane);
        progress.run();
      }
    }
    reduceSide.endBucket();
    reduceSide.finish();
  }

  @SuppressWarnings("EnumOrdinal") // Lanes are declared in their order of arrival.
  static int key(int bucket, Lane lane) {
    return bucket * LANES.length + lane.ordinal();
  }

  static int keys(int buckets) {
    return buckets * LANES.length;
  }

  /** Gives each reducer a run of neighbouring buckets, which keeps a sort's part files in order. */
  public static final class ByBucket extends Partitioner<IntWritable, Block>
      implements Configurable {
    private Configuration configuration = new Configuration(false);
    private int keysPerReducer;

    @Override
    public int getPartition(IntWritable key, Block block, int reducers) {
      return key.get() / keysPerReducer;
    }

    @Override
    public void setConf(Configuration given) {
      configuration = given;
      keysPerReducer = keys(given.getInt(BUCKETS_PER_REDUCER, 1));
    }

    @Override
    public Configuration getConf() {
      return configuration;
    }
  }
}
