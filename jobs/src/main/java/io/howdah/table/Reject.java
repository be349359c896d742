package io.howdah.table;

import java.io.IOException;

/** A bad row that is set aside. Its file and position identify it, whichever task met it. */
public final class Reject {
  /** Takes the rejects of an input that has {@code bad-rows}. */
  @FunctionalInterface
  public interface Sink {
    void accept(Reject reject) throws IOException;
  }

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
