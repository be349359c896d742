package io.howdah.entry;

import java.io.IOException;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;

/** Hadoop plug-ins that fail each task's first attempt, after it has written all its files. */
public final class FirstAttemptsFail {
  private FirstAttemptsFail() {}

  /** For map tasks. */
  public static final class Maps<K, V> extends MapTask.MapOutputBuffer<K, V> {
    private boolean first;

    @Override
    public void init(MapOutputCollector.Context context)
        throws IOException, ClassNotFoundException {
      super.init(context);
      first = context.getMapTask().getTaskID().getId() == 0;
    }

    @Override
    public void close() {
      super.close();
      if (first) {
        throw new IllegalStateException("The first attempt fails on purpose");
      }
    }
  }

  /** For reduce tasks. */
  public static final class Reduces<K, V> extends Shuffle<K, V> {
    private boolean first;

    @Override
    @SuppressWarnings("rawtypes") // Hadoop's own signature.
    public void init(ShuffleConsumerPlugin.Context context) {
      super.init(context);
      first = context.getReduceId().getId() == 0;
    }

    @Override
    public void close() {
      super.close();
      if (first) {
        throw new IllegalStateException("The first attempt fails on purpose");
      }
    }
  }
}
