package io.howdah.operator.group;

import io.howdah.batch.PackedNumbers;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.logical.AggregateNode;
import java.io.IOException;

/**
 * Repeats each entry for every level of a rollup: with so many of the group's last keys null, and
 * that number after them. The rest of its key, and its value, stay as they are.
 */
final class Subtotals implements EntrySink {
  private final int keys;
  private final EntrySink out;

  /** Where each key starts in an entry, and where the last ends. */
  private final int[] starts;

  private final ByteSource source = new ByteSource();
  private final ByteSink bytes = new ByteSink();
  private final Entry subtotal = new Entry();

  private Subtotals(int keys, EntrySink out) {
    this.keys = keys;
    this.out = out;
    starts = new int[keys + 1];
  }

  /** The sink itself, for a node that rolls nothing up. */
  static EntrySink before(EntrySink out, AggregateNode node) {
    return node.rollsUp() ? new Subtotals(node.keys.size(), out) : out;
  }

  /** Appends the key of the group that has every row. */
  static void putKeyOfAll(AggregateNode node, ByteSink out) {
    if (node.rollsUp()) {
      putRolledUp(node.keys.size(), out);
    }
  }

  @Override
  public void accept(Entry entry) throws IOException {
    starts[0] = entry.key(source).position();
    for (int key = 1; key <= keys; key++) {
      source.skipField();
      starts[key] = source.position();
    }
    int rest = entry.length() - (starts[keys] - starts[0]);
    for (int level = 0; level <= keys; level++) {
      bytes.clear();
      bytes.put(entry.buffer(), starts[0], starts[keys - level] - starts[0]);
      putRolledUp(level, bytes);
      bytes.put(entry.buffer(), starts[keys], rest);
      out.accept(subtotal.at(bytes, bytes.size() - entry.valueLength()));
    }
  }

  private static void putRolledUp(int level, ByteSink out) {
    for (int key = 0; key < level; key++) {
      out.put(0);
    }
    PackedNumbers.put(level, 0, out);
  }
}
