package io.howdah.error;

/** Where the user wrote something: {@code pipeline.yaml:7:15}, a property or an argument. */
public final class Place {
  public static final Place UNKNOWN = new Place("", 0, 0);

  private final String source;
  private final int line;
  private final int column;

  /** Lines and columns count from 1; 0 stands for unknown. */
  public Place(String source, int line, int column) {
    this.source = source;
    this.line = line;
    this.column = column;
  }

  public static Place of(String source) {
    return new Place(source, 0, 0);
  }

  /** The file's own name and the line, which stay the same wherever the file is moved. */
  public Place brief() {
    return new Place(source.substring(source.lastIndexOf('/') + 1), line, 0);
  }

  /** The message, led by this place when it is known. */
  public String prefix(String message) {
    return source.isEmpty() ? message : this + ": " + message;
  }

  @Override
  public String toString() {
    return source + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
  }
}
