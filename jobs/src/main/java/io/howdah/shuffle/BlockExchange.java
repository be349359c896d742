package io.howdah.shuffle;

import io.howdah.block.Entry;
import io.howdah.operator.Exchange;
import io.howdah.operator.Lane;
import io.howdah.operator.Strategy;
import io.howdah.row.ByteSink;
import java.io.IOException;
import java.io.InterruptedIOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.jspecify.annotations.Nullable;

/**
 * The sending end of the shuffle: fills a block for each bucket and lane, and emits it when full.
 */
public final class BlockExchange extends Exchange {
  private static final int LARGEST_BLOCK = 32 << 10;
  private static final int SMALLEST_BLOCK = 512;
  private static final int LANES_IN_USE = 2;

  /** Room for an entry's two lengths, and for the copy that rounds up to a word. */
  private static final int SLACK = 32;

  private final TaskInputOutputContext<?, ?, IntWritable, Block> context;
  private final @Nullable ByteSink[] blocks;
  private final int blockBytes;
  private final IntWritable emittedKey = new IntWritable();
  private final Block emitted = new Block();

  public BlockExchange(
      TaskInputOutputContext<?, ?, IntWritable, Block> context, Strategy strategy, long memory) {
    super(strategy.reducers(), strategy.bucketsPerReducer());
    this.context = context;
    blocks = new ByteSink[BlockShuffle.keys(buckets())];
    blockBytes =
        (int) Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, memory / LANES_IN_USE / buckets()));
  }

  @Override
  public void send(int bucket, Lane lane, Entry entry) throws IOException {
    int key = BlockShuffle.key(bucket, lane);
    ByteSink block = blocks[key];
    if (block != null && block.size() + entry.length() + SLACK <= blockBytes) {
      entry.appendTo(block);
    } else {
      startBlock(key, entry);
    }
  }

  public void flush() throws IOException {
    for (int key = 0; key < blocks.length; key++) {
      emit(key, blocks[key]);
    }
  }

  /** An entry larger than a block goes alone, so that no bucket's buffer ever grows. */
  private void startBlock(int key, Entry entry) throws IOException {
    if (entry.length() + SLACK > blockBytes) {
      ByteSink alone = new ByteSink(entry.length() + SLACK);
      entry.appendTo(alone);
      emit(key, alone);
      return;
    }
    ByteSink block = blocks[key];
    if (block == null) {
      block = new ByteSink(blockBytes);
      blocks[key] = block;
    }
    emit(key, block);
    entry.appendTo(block);
  }

  private void emit(int key, @Nullable ByteSink block) throws IOException {
    if (block == null || block.size() == 0) {
      return;
    }
    emittedKey.set(key);
    try {
      context.write(emittedKey, emitted.holding(block));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while shuffling");
    }
    block.clear();
  }
}
