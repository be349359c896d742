package io.howdah.exchange;

import io.howdah.block.Entry;
import io.howdah.bytes.ByteSink;
import java.io.IOException;
import java.util.Arrays;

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

  /**
   * Blocks lie together in arrays of about this size, so that sending an entry touches only its own
   * bytes.
   */
  private static final int SLAB_BYTES = 1 << 20;

  private final Sink out;
  private final int blockBytes;

  /** By key: a block's array, where it starts in that, and how much room it has left. */
  private final byte[][] slabs;

  private final int[] starts;
  private final int[] rooms;
  private final ByteSink outgoing = new ByteSink(0);
  private byte[] newestSlab = {};
  private int taken;

  public BlockExchange(int reducers, int bucketsPerReducer, long memory, Sink out) {
    super(reducers, bucketsPerReducer);
    this.out = out;
    slabs = new byte[BlockKeys.count(buckets())][];
    starts = new int[slabs.length];
    rooms = new int[slabs.length];
    blockBytes =
        (int) Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, memory / LANES_IN_USE / buckets()));
  }

  @Override
  public void send(int bucket, Lane lane, Entry entry) throws IOException {
    int key = BlockKeys.of(bucket, lane);
    if (entry.length() + Entry.SLACK_BYTES <= rooms[key]) {
      append(key, entry);
    } else {
      startBlock(key, entry);
    }
  }

  /** Passes on the blocks that are partly full, and frees their memory. */
  public void flush() throws IOException {
    for (int key = 0; key < slabs.length; key++) {
      emit(key);
    }
    Arrays.fill(slabs, null);
    Arrays.fill(rooms, 0);
  }

  private void append(int key, Entry entry) {
    int end = starts[key] + blockBytes;
    rooms[key] = end - entry.writeTo(slabs[key], end - rooms[key]);
  }

  /** An entry larger than a block goes alone. */
  private void startBlock(int key, Entry entry) throws IOException {
    if (entry.length() + Entry.SLACK_BYTES > blockBytes) {
      ByteSink alone = new ByteSink(entry.length() + Entry.SLACK_BYTES);
      entry.appendTo(alone);
      out.accept(key, alone);
      return;
    }
    if (slabs[key] == null) {
      allocate(key);
    }
    emit(key);
    append(key, entry);
  }

  private void allocate(int key) {
    if (taken == newestSlab.length) {
      newestSlab = new byte[Math.min(buckets(), SLAB_BYTES / blockBytes) * blockBytes];
      taken = 0;
    }
    slabs[key] = newestSlab;
    starts[key] = taken;
    rooms[key] = blockBytes;
    taken += blockBytes;
  }

  private void emit(int key) throws IOException {
    if (slabs[key] != null && rooms[key] < blockBytes) {
      outgoing.clear();
      outgoing.put(slabs[key], starts[key], blockBytes - rooms[key]);
      rooms[key] = blockBytes;
      out.accept(key, outgoing);
    }
  }
}
