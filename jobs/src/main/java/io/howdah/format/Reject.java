package io.howdah.format;

import io.howdah.batch.Batch;
import io.howdah.batch.TextVector;
import io.howdah.bytes.Span;
import io.howdah.type.Column;
import io.howdah.type.Schema;
import java.io.IOException;
import java.util.Arrays;

/** A bad row that is set aside. Its file and position identify it, whichever task met it. */
public final class Reject {
  /** Takes the rejects of an input that has {@code bad-rows}. */
  @FunctionalInterface
  public interface Sink {
    void accept(Reject reject) throws IOException;
  }

  /** The columns of a file of rejects. */
  public static final Schema SCHEMA =
      new Schema(
          Column.numbered(
              Schema.untyped(Arrays.asList("file", "offset", "reason", "text")).columns()));

  private final String file;
  private final long offset;
  private final String reason;
  private final String text;

  public Reject(String file, long offset, String reason, String text) {
    this.file = file;
    this.offset = offset;
    this.reason = reason;
    this.text = text;
  }

  /** A batch of this one row. */
  public Batch toBatch() {
    Batch batch = Batch.of(Column.types(SCHEMA.columns()), 1);
    String[] values = {file, String.valueOf(offset), reason, text};
    for (int i = 0; i < values.length; i++) {
      ((TextVector) batch.column(i)).set(0, Span.of(values[i]));
    }
    batch.rows().first(1);
    return batch;
  }

  public static Reject of(Batch batch, int row) {
    String[] values =
        Arrays.stream(batch.columns())
            .map(column -> ((TextVector) column).text(row))
            .toArray(String[]::new);
    return new Reject(values[0], Long.parseLong(values[1]), values[2], values[3]);
  }

  public String file() {
    return file;
  }

  public long offset() {
    return offset;
  }

  public String reason() {
    return reason;
  }

  public String text() {
    return text;
  }
}
