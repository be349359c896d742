package io.howdah.exchange;

import io.howdah.block.BlockStore;
import io.howdah.block.Scratch;
import java.io.IOException;

/** A shuffle within one task: the blocks go to its disk, and come back a bucket at a time. */
public final class DiskShuffle {
  private final BlockStore store;
  private final BlockExchange exchange;

  public DiskShuffle(int buckets, Scratch scratch) throws IOException {
    store = new BlockStore(BlockKeys.count(buckets), scratch);
    exchange = new BlockExchange(1, buckets, scratch.memory(), store::append);
  }

  public Exchange exchange() {
    return exchange;
  }

  /** Gives all that was sent to a reduce side, finishes that, and frees the disk. */
  public void drainTo(ReduceSide reduceSide) throws IOException {
    exchange.flush();
    for (int bucket = 0; bucket < exchange.buckets(); bucket++) {
      for (Lane lane : Lane.values()) {
        int key = BlockKeys.of(bucket, lane);
        if (store.has(key)) {
          store.replay(key, reduceSide.lane(lane));
        }
      }
      reduceSide.endBucket();
    }
    store.close();
    reduceSide.finish();
  }
}
