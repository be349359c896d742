package io.howdah.exchange;

import io.howdah.block.Entry;
import io.howdah.bytes.ByteSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Fills a block for each bucket and lane, and passes it on when it is full. */
public final class BlockExchange extends Exchange {
  /** Takes a block, which holds only until the call returns. */
  @FunctionalInterface
  public interface Sink {
    void accept(int key, ByteSink block) throws IOException;
  }

  private static final int LARGEST_BLOCK = 32 << 10;
  private static final int SMALLEST_BLOCK = 512;
  private static final int LANES_IN_USE = 2;

  /** Room for an entry's two lengths, and for the copy that rounds up to a word. */
  private static final int SLACK = 32;

  private final Sink out;
  private final @Nullable ByteSink[] blocks;
  private final int blockBytes;

  public BlockExchange(int reducers, int bucketsPerReducer, long memory, Sink out) {
    super(reducers, bucketsPerReducer);
    this.out = out;
    blocks = new ByteSink[BlockKeys.count(buckets())];
    blockBytes =
        (int) Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, memory / LANES_IN_USE / buckets()));
  }

  @Override
  public void send(int bucket, Lane lane, Entry entry) throws IOException {
    int key = BlockKeys.of(bucket, lane);
    ByteSink block = blocks[key];
    if (block != null && block.size() + entry.length() + SLACK <= blockBytes) {
      entry.appendTo(block);
    } else {
      startBlock(key, entry);
    }
  }

  /** Passes on the blocks that are partly full, and frees their memory. */
  public void flush() throws IOException {
    for (int key = 0; key < blocks.length; key++) {
      emit(key, blocks[key]);
      blocks[key] = null;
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
    if (block != null && block.size() > 0) {
      out.accept(key, block);
      block.clear();
    }
  }
}
