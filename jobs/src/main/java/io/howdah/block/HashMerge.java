package io.howdah.block;

import io.howdah.bytes.ByteSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Merges entries into one for each key. What outgrows memory is split on disk and merged in parts.
 */
public final class HashMerge implements Collector {
  private final Merger merger;
  private final Scratch scratch;
  private final long memory;
  private final EntryTable table = new EntryTable();
  private final ByteSink merged = new ByteSink();
  private @Nullable Partitions spilled;
  private int depth;

  public HashMerge(Merger merger, Scratch scratch, long memory) {
    this.merger = merger;
    this.scratch = scratch;
    this.memory = memory;
  }

  @Override
  public void accept(Entry entry) throws IOException {
    int address = table.find(entry);
    if (address == EntryTable.NONE) {
      table.addMissing(entry);
    } else {
      mergeInto(address, entry);
    }
    // Splitting cannot shrink a single key.
    if (table.bytes() > memory && table.keys() > 1) {
      spill();
    }
  }

  @Override
  public long bytes() {
    return table.bytes();
  }

  @Override
  public void drainTo(EntrySink out) throws IOException {
    Partitions partitions = spilled;
    if (partitions == null) {
      table.drainTo(out);
      return;
    }
    table.drainTo(partitions);
    spilled = null;
    depth++;
    for (SpillFile file : partitions.files()) {
      file.replay(this);
      file.close();
      drainTo(out);
    }
    depth--;
  }

  private void mergeInto(int address, Entry entry) {
    merged.clear();
    if (merger.merge(table.at(address), entry, merged)) {
      table.replaceFoundValue(merged);
    }
  }

  private void spill() throws IOException {
    if (spilled == null) {
      spilled = new Partitions(scratch, depth);
    }
    table.drainTo(spilled);
  }
}
