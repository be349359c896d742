package io.howdah.format;

import java.io.Serializable;

/** A byte range of a file. Slices that tile a file give each of its rows exactly once. */
public final class Slice implements Serializable {
  private static final long serialVersionUID = 1L;

  private final DataFile file;
  private final long start;
  private final long end;

  public Slice(DataFile file, long start, long end) {
    this.file = file;
    this.start = start;
    this.end = end;
  }

  public static Slice whole(DataFile file) {
    return new Slice(file, 0, file.length());
  }

  public DataFile file() {
    return file;
  }

  public long start() {
    return start;
  }

  /** Exclusive. */
  public long end() {
    return end;
  }

  public long length() {
    return end - start;
  }
}
