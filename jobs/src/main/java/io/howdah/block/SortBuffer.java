package io.howdah.block;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import java.io.IOException;

/** Entries sorted in memory. The sort moves only their prefixes and addresses. */
final class SortBuffer {
  /** A prefix and an address, in the arrays being merged from and in those being merged into. */
  private static final int OVERHEAD_BYTES = 2 * (Long.BYTES + Integer.BYTES);

  private final EntryOrder order;
  private final ByteSink arena = new ByteSink();
  private final ByteSource source = new ByteSource();
  private final Entry left = new Entry();
  private final Entry right = new Entry();
  private Items items = new Items(16);
  private Items spare = new Items(0);
  private int size;

  SortBuffer(EntryOrder order) {
    this.order = order;
  }

  void add(Entry entry) {
    if (size == items.prefixes.length) {
      items = items.copy(size * 2);
    }
    items.prefixes[size] = order.prefix(entry);
    items.addresses[size++] = arena.size();
    entry.appendTo(arena);
  }

  long bytes() {
    return arena.size() + (long) OVERHEAD_BYTES * size;
  }

  void drainTo(EntrySink out) throws IOException {
    sort();
    for (int i = 0; i < size; i++) {
      out.accept(entryAt(i, left));
    }
    arena.clear();
    size = 0;
  }

  private void sort() {
    if (spare.prefixes.length < items.prefixes.length) {
      spare = new Items(items.prefixes.length);
    }
    for (int width = 1; width < size; width *= 2) {
      for (int start = 0; start < size; start += 2 * width) {
        merge(start, Math.min(start + width, size), Math.min(start + 2 * width, size));
      }
      Items merged = spare;
      spare = items;
      items = merged;
    }
  }

  private void merge(int start, int middle, int end) {
    int first = start;
    int second = middle;
    for (int target = start; target < end; target++) {
      int from = second == end || (first < middle && inOrder(first, second)) ? first++ : second++;
      spare.prefixes[target] = items.prefixes[from];
      spare.addresses[target] = items.addresses[from];
    }
  }

  private boolean inOrder(int first, int second) {
    long[] prefixes = items.prefixes;
    return prefixes[first] == prefixes[second]
        ? order.compare(entryAt(first, left), entryAt(second, right)) <= 0
        : prefixes[first] < prefixes[second];
  }

  private Entry entryAt(int index, Entry view) {
    return view.readFrom(source.at(arena.buffer(), items.addresses[index]));
  }

  private static final class Items {
    final long[] prefixes;
    final int[] addresses;

    Items(int capacity) {
      prefixes = new long[capacity];
      addresses = new int[capacity];
    }

    Items copy(int capacity) {
      Items larger = new Items(capacity);
      System.arraycopy(prefixes, 0, larger.prefixes, 0, prefixes.length);
      System.arraycopy(addresses, 0, larger.addresses, 0, addresses.length);
      return larger;
    }
  }
}
