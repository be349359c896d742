package io.howdah.table.parquet;

import io.howdah.error.BadValueException;
import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A chunk's dictionary, with each value turned into text once. */
final class TextDictionary {
  private final ByteSink texts = new ByteSink(0);
  private final Span span = new Span();

  /** Values with no text, which spoil only the rows that hold them. */
  private final Map<Integer, BadValueException> bad = new HashMap<>();

  private int[] ends = new int[1];
  private int size;

  void clear() {
    texts.clear();
    bad.clear();
    size = 0;
  }

  void add(Values values, Spelling spelling) {
    try {
      spelling.read(values).appendTo(texts);
    } catch (BadValueException e) {
      bad.put(size, e);
    }
    if (++size == ends.length) {
      ends = Arrays.copyOf(ends, 2 * size);
    }
    ends[size] = texts.size();
  }

  Span text(int id) throws IOException {
    if (id < 0 || id >= size) {
      throw new IOException("a value is not in its column's dictionary");
    }
    BadValueException problem = bad.isEmpty() ? null : bad.get(id);
    if (problem != null) {
      throw problem;
    }
    return span.set(texts.buffer(), ends[id], ends[id + 1] - ends[id]);
  }
}
