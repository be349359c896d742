package io.howdah.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** One file of an input as UTF-8 text, and the errors that point into it. */
public final class TextFile {
  /** Lines are counted only for an error, by reading again; further in, that takes too long. */
  private static final long COUNTS_LINES_UP_TO = 256 << 20;

  private static final int EXCERPT_BYTES = 1 << 10;

  private final String input;
  private final String name;
  private final TextSource source;
  private final ReadSettings settings;

  public TextFile(String input, String name, TextSource source, ReadSettings settings) {
    this.input = input;
    this.name = name;
    this.source = source;
    this.settings = settings;
  }

  ReadSettings settings() {
    return settings;
  }

  InputStream open(long offset) throws IOException {
    return source.open(offset);
  }

  LineBuffer lines(long offset) throws IOException {
    return new LineBuffer(open(offset), offset);
  }

  /** An error about the whole file. */
  public RunException error(String problem, String fix) {
    return error(name + " " + problem, null, fix);
  }

  /** An error about the line that starts at the offset. */
  RunException errorAt(long offset, @Nullable Separator detected, String problem, String... fixes)
      throws IOException {
    String text = "\n  text: " + Hints.quote(excerpt(offset));
    return error(name + ", " + place(offset) + ": " + problem + text, detected, fixes);
  }

  RunException tooLong(RowTooLongException row, @Nullable Separator detected) throws IOException {
    String problem = "the row is longer than the limit of 16 MiB";
    if (!settings.dialect().quoted()) {
      return errorAt(row.offset(), detected, problem, "shorten the row");
    }
    return errorAt(
        row.offset(),
        detected,
        problem + ", or has a quote that is never closed",
        "shorten the row or close the quote; if quotes are ordinary characters, set quote: none");
  }

  private RunException error(String cause, @Nullable Separator detected, String... fixes) {
    StringBuilder message = new StringBuilder("input " + input + ": " + cause);
    for (String fix : fixes) {
      message.append("\n  fix: ").append(fix);
    }
    return new RunException(message + "\n  settings: " + settings.describe(detected));
  }

  private String place(long offset) throws IOException {
    if (offset > COUNTS_LINES_UP_TO) {
      return "byte " + offset;
    }
    long line = 1;
    try (LineBuffer lines = lines(0)) {
      while (lines.offset() < offset && lines.skipLine()) {
        line++;
      }
    } catch (RowTooLongException e) {
      return "byte " + offset;
    }
    return "line " + line;
  }

  private String excerpt(long offset) throws IOException {
    byte[] bytes = new byte[EXCERPT_BYTES];
    int size = 0;
    try (InputStream in = open(offset)) {
      for (int next = in.read(); size < bytes.length && next >= 0; next = in.read()) {
        if (Search.isLineBreak((byte) next)) {
          break;
        }
        bytes[size++] = (byte) next;
      }
    }
    return new String(bytes, 0, size, UTF_8);
  }
}
