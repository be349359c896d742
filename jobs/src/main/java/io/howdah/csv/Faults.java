package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.bytes.Utf8;
import io.howdah.error.BadValueException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Says what is wrong with a record, and how to put it right. */
final class Faults {
  private static final String OR_RAGGED =
      "\n  fix: or pad short rows with nulls and drop extra fields, with ragged: true";

  private Faults() {}

  /** The fault that needs no knowledge of the columns, if the record has one. */
  static @Nullable BadValueException inText(Scanner record, ReadSettings settings) {
    if (!record.isUtf8()) {
      return invalidBytes(record, settings);
    }
    String orUnquoted = "; if quotes are ordinary characters, set quote: none";
    switch (record.kind) {
      case UNCLOSED_QUOTE:
        return new BadValueException(
            "the quote that opens field " + (record.count + 1) + " is never properly closed",
            "close the quote" + orUnquoted);
      case TEXT_AFTER_QUOTE:
        return new BadValueException(
            "field " + (record.count + 1) + " has text after its closing quote",
            "write a quote inside a quoted value twice" + orUnquoted);
      case EMPTY_CELL:
        return new BadValueException(
            "the row has an empty cell between tabs, which whitespace cannot tell from none",
            "set separator: tab");
      default:
        return null;
    }
  }

  static BadValueException fieldCount(int found, int width, TextLayout layout, boolean header) {
    String problem =
        hasFields(found) + (header ? ", but the header has " : ", but columns names ") + width;
    return new BadValueException(
        problem, fieldCountFix(found > width, layout) + (found < width ? OR_RAGGED : ""));
  }

  static BadValueException unlikeFirstLine(int found, int first) {
    return new BadValueException(
        hasFields(found) + ", but the file's first line has " + first,
        "a value may hold a line break or the separator: export it without them, or escaped"
            + OR_RAGGED);
  }

  static BadValueException unlikeFirstRows(int found, int cells) {
    return new BadValueException(
        hasFields(found) + ", but the first rows have " + cells + " and then end in a separator",
        "end every row in one, and quote values that hold the separator" + OR_RAGGED);
  }

  /** The same fault, with another fix if the record seems to have escapes that went unread. */
  static BadValueException suspectingEscapes(
      BadValueException fault, Scanner record, ReadSettings settings, Separator separator) {
    String text = record.text();
    boolean quoted = settings.dialect().quoted();
    String fix;
    if (settings.escape() == null && quoted && text.contains("\\\"")) {
      fix = "if \\\" stands for a quote, set escape: '\\'";
    } else if ((settings.escape() == null || quoted)
        && (text.contains("\\" + separator.text()) || text.endsWith("\\"))) {
      fix =
          "if \\ escapes separators and line breaks, set escape: '\\'"
              + (quoted ? " and quote: none" : "");
    } else {
      return fault;
    }
    return new BadValueException(fault.problem(), fix + "\n  fix: " + fault.fix());
  }

  static BadValueException namelessValue(int field) {
    return new BadValueException(
        "field " + (field + 1) + " has a value, but no name in the header",
        "name it in the header, or name every column with columns: [...] and add skip: 1");
  }

  static BadValueException repeatedHeader() {
    return new BadValueException(
        "the row repeats the header, as when files are joined end to end",
        "keep the files apart in a folder; if the row is data, set columns: [...] and skip: 1");
  }

  private static String hasFields(int count) {
    return "the row has " + count + (count == 1 ? " field" : " fields");
  }

  private static String fieldCountFix(boolean tooMany, TextLayout layout) {
    if (layout.separator.isWhitespace()) {
      return tooMany
          ? "name the column whose values hold spaces, with spaces-in: COLUMN"
          : "whitespace cannot show an empty cell: fill it, or set separator: tab";
    }
    return (tooMany ? "quote values that hold the separator" : "give the row all its fields")
        + "; if the file is misread, set separator: NAME, or skip: N for lines above the header";
  }

  private static BadValueException invalidBytes(Scanner record, ReadSettings settings) {
    String what = "the row has bytes that are";
    if (settings.encoding().equals(UTF_8)) {
      byte[] bytes = record.lines.bytes();
      int at = Utf8.firstInvalid(bytes, record.textStart(), record.textEnd());
      what = String.format(Locale.ROOT, "the row has the byte 0x%02X where it is", bytes[at]);
    }
    return new BadValueException(
        what + " not valid " + settings.encoding().name(),
        "state the file's encoding, such as encoding: windows-1252 or encoding: GBK");
  }
}
