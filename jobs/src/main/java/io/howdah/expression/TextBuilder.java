package io.howdah.expression;

import io.howdah.error.BadValueException;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import io.howdah.row.Row;
import org.jspecify.annotations.Nullable;

/** The reusable result of a function that makes text. It refuses to outgrow a row. */
final class TextBuilder {
  private final Tree source;
  private final ByteSink bytes = new ByteSink(0);
  private final Span span = new Span();

  TextBuilder(Tree source) {
    this.source = source;
  }

  void clear() {
    bytes.clear();
  }

  void append(Span text) {
    append(text, 0, text.length());
  }

  void append(Span text, int from, int to) {
    if (to - from > Row.MOST_BYTES - bytes.size()) {
      throw new BadValueException(
          source.label()
              + ": the result is longer than the limit of "
              + (Row.MOST_BYTES >> 20)
              + " MiB",
          "shorten the value first with substr, or filter such rows out");
    }
    bytes.put(text.buffer(), text.start() + from, to - from);
  }

  /** The text so far, which its maker may change in place; null if it is empty. */
  @Nullable Span build() {
    return Term.nullIfEmpty(span.set(bytes));
  }
}
