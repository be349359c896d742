package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.batch.TextVector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Bytes;
import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.option.Scalar;
import io.howdah.type.Schema;
import java.util.Comparator;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** How one table is spelt as text: its header, and the values that cannot simply be copied. */
public final class TextSpelling {
  private final String output;
  private final WriteSettings settings;
  private final Dialect dialect;
  private final Schema schema;
  private final byte[] separator;
  private final long separatorPattern;
  private final byte[] nullMarker;
  private final byte[] header;

  /** Refuses a table that could not be read back. */
  public TextSpelling(Scalar output, WriteSettings settings, Schema schema) {
    this.output = output.text();
    this.settings = settings;
    this.schema = schema;
    dialect = settings.dialect();
    separator = dialect.separatorOrComma().bytes();
    separatorPattern = Bytes.repeat(separator[0]);
    String marker = dialect.nullMarker();
    nullMarker = (marker == null ? "" : marker).getBytes(UTF_8);
    if (schema.width() > Schema.MOST_COLUMNS) {
      throw output.wrong(
          "output "
              + output
              + " has "
              + schema.width()
              + " columns, more than the limit of 10,000\n  fix: choose fewer, with select: [...]");
    }
    header = (settings.header() ? headerLine(output) : "").getBytes(UTF_8);
  }

  int width() {
    return schema.width();
  }

  byte[] header() {
    return header;
  }

  byte[] separator() {
    return separator;
  }

  /** The length of the values that could be taken for null; 0 when there are none. */
  int markerLength() {
    return nullMarker.length;
  }

  /** Writes any value, null included. */
  void put(TextVector[] fields, int row, int field, ByteSink out) {
    if (fields[field].isNull(row)) {
      out.put(nullMarker, 0, nullMarker.length);
      return;
    }
    int start = out.size();
    boolean special = putBare(fields, row, field, out);
    boolean likeNull =
        dialect.nullMarker() != null
            && out.size() - start == nullMarker.length
            && Bytes.equal(out.buffer(), start, nullMarker, 0, nullMarker.length);
    if (special || likeNull) {
      if (!dialect.quoted()) {
        throw unquotable(fields, row, field, special);
      }
      enclose(out, start);
    }
  }

  /** Keeps a row that was written as separators only from being skipped as an empty line. */
  void protectBlankRow(TextVector[] fields, int row, ByteSink out, int rowStart) {
    if (dialect.quoted()) {
      // Under null-as: '', quotes would turn the null into an empty string.
      if (dialect.nullMarker() == null || !fields[0].isNull(row)) {
        out.size(rowStart);
        out.put('"');
        out.put('"');
        for (int field = 1; field < schema.width(); field++) {
          out.put(separator, 0, separator.length);
        }
      }
    } else if (schema.width() == 1 && !dialect.hive()) {
      throw failure(
          0,
          (fields[0].isNull(row) ? "a null" : "an empty value") + " would be an empty line",
          fields[0].isNull(row)
              ? "set null-as: '\\N', or remove quote: none"
              : "remove quote: none");
    }
  }

  RunException tooLong(TextVector[] fields, int row) {
    int longest =
        IntStream.range(0, schema.width())
            .boxed()
            .max(Comparator.comparingInt(field -> fields[field].length(row)))
            .orElse(0);
    return failure(
        longest,
        "a value of "
            + fields[longest].length(row)
            + " bytes takes its row past the limit of 16 MiB",
        "leave the column out, or shorten it with substr");
  }

  /** Writes the value with no quotes around it, and tells whether it needs them. */
  private boolean putBare(TextVector[] fields, int row, int field, ByteSink out) {
    byte[] bytes = fields[field].buffer(row);
    int end = fields[field].start(row) + fields[field].length(row);
    boolean special = false;
    int copied = fields[field].start(row);
    for (int at = nextSpecial(bytes, copied, end, false);
        at < end;
        at = nextSpecial(bytes, at + 1, end, special)) {
      int length = breakLength(bytes, at, end);
      if (length > 0 && settings.spaceForBreaks()) {
        out.put(bytes, copied, at - copied);
        out.put(' ');
        copied = at + length;
        at = copied - 1;
      } else if (bytes[at] == '"' && dialect.quoted()) {
        // The quote ends one piece and starts the next, so it is written twice.
        out.put(bytes, copied, at + 1 - copied);
        copied = at;
        special = true;
      } else {
        special |= length > 0;
      }
    }
    out.put(bytes, copied, end - copied);
    return special;
  }

  /** The first byte that may need care, or a place at or after the end. */
  private int nextSpecial(byte[] bytes, int from, int end, boolean knownSpecial) {
    // Once a value needs quotes, only its own quotes change it.
    boolean onlyQuotes = knownSpecial && !settings.spaceForBreaks();
    int at = from;
    for (; at <= end - Long.BYTES; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long marks = onlyQuotes ? Search.marks(word, Search.QUOTES) : specialMarks(word);
      if (marks != 0) {
        return at + Search.firstMarked(marks);
      }
    }
    return at;
  }

  /** Marks quotes, line breaks, and the separator's first byte. */
  long specialMarks(long word) {
    return Bytes.matches(word, separatorPattern)
        | Bytes.matches(word, Search.QUOTES)
        | Bytes.matches(word, Search.LINE_FEEDS)
        | Bytes.matches(word, Search.RETURNS);
  }

  /** How many bytes the line break or separator at this place takes; 0 when there is none. */
  private int breakLength(byte[] bytes, int at, int end) {
    if (bytes[at] == separator[0]) {
      boolean whole = at + separator.length <= end && Search.startsWith(bytes, at, separator);
      return whole ? separator.length : 0;
    }
    if (bytes[at] == '\r') {
      return at + 1 < end && bytes[at + 1] == '\n' ? 2 : 1;
    }
    return bytes[at] == '\n' ? 1 : 0;
  }

  private static void enclose(ByteSink out, int start) {
    int length = out.size() - start;
    out.reserve(2);
    byte[] bytes = out.buffer();
    System.arraycopy(bytes, start, bytes, start + 1, length);
    bytes[start] = '"';
    bytes[start + length + 1] = '"';
    out.size(start + length + 2);
  }

  private String headerLine(Scalar output) {
    StringJoiner line = new StringJoiner(dialect.separatorOrComma().text(), "", "\n");
    for (String name : schema.names()) {
      boolean special =
          dialect.needsQuotes(name)
              || Separator.CANDIDATES.stream().anyMatch(each -> name.contains(each.text()));
      if (special && !dialect.quoted()) {
        throw output.wrong(
            "output "
                + output
                + ": the column name "
                + Hints.quote(name)
                + " holds a separator or line break, and cannot be quoted"
                + "\n  fix: rename it in select, or set header: false");
      }
      boolean quoted = special || (dialect.quoted() && name.startsWith(" "));
      line.add(quoted ? '"' + name.replace("\"", "\"\"") + '"' : name);
    }
    return line.toString();
  }

  private RunException unquotable(TextVector[] fields, int row, int field, boolean special) {
    String orQuote = dialect.hive() ? "" : ", or remove quote: none";
    return failure(
        field,
        Hints.quote(String.valueOf(fields[field].text(row)))
            + (special ? " holds the separator or a line break" : " is the null marker")
            + ", and cannot be quoted",
        (special ? "set line-breaks: space" : "choose another marker with null-as: TEXT")
            + orQuote);
  }

  private RunException failure(int field, String problem, String fix) {
    String column = Hints.quote(schema.column(field).name());
    return RunException.quoting(
        "output " + output + ", column " + column, ": " + problem + "\n  fix: " + fix);
  }
}
