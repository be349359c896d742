package io.howdah.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.error.BadValueException;
import io.howdah.error.Hints;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Schema;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the first lines of a file reveal: its columns, and how to read its rows. */
public final class TextHead {
  /** Excel's way to state the separator. */
  private static final Pattern SEPARATOR_LINE = Pattern.compile("\uFEFF?\"?sep=(.)\"?[,;\t]*");

  private static final Pattern PADDED =
      Pattern.compile("^[\\s\\p{Z}]+|(?<![\\s\\p{Z}])[\\s\\p{Z}]+$");
  private static final int LONGEST_SEPARATOR_LINE = 256;

  private final @Nullable Schema columns;
  private final TextLayout layout;

  private TextHead(@Nullable Schema columns, TextLayout layout) {
    this.columns = columns;
    this.layout = layout;
  }

  /** Reads the head of a file by the input's options. */
  public static TextHead detect(TextFile file) throws IOException {
    try (LineBuffer lines = file.lines(0)) {
      ReadSettings settings = file.settings();
      long skipped = 0;
      while (skipped < settings.skip() && lines.skipLine()) {
        skipped++;
      }
      Separator declared = settings.dialect().hive() ? null : passSeparatorLine(lines);
      Preamble preamble = new Preamble(lines.offset(), skipped + (declared == null ? 0 : 1), 0);
      Separator given = settings.dialect().statedSeparator();
      Separator stated = given == null ? declared : given;
      return settings.hasHeader()
          ? withHeader(file, preamble, stated)
          : withoutHeader(file, preamble, stated == null ? Separator.COMMA : stated);
    } catch (RowTooLongException e) {
      throw file.tooLong(e, null);
    }
  }

  /** Reads the head of a file that was written with these columns. */
  public static TextHead recorded(TextFile file, Schema columns) throws IOException {
    Separator separator = file.settings().dialect().separatorOrComma();
    try (Scanner header = Opening.scanner(file, separator, 0)) {
      if (file.settings().hasHeader()
          && !(header.next()
              && header.count == columns.width()
              && header.values().equals(columns.names()))) {
        throw file.errorAt(
            0,
            null,
            "the header is not the one that was published: " + Hints.list(columns.names()),
            "publish the folder again, or remove its _howdah.json to read the files as they are");
      }
      return new TextHead(
          columns, new TextLayout(separator, false, 0, new Preamble(header.nextOffset(), 0, 0)));
    } catch (RowTooLongException e) {
      throw file.tooLong(e, null);
    }
  }

  /** Null for a file with neither header nor rows. */
  public @Nullable Schema columns() {
    return columns;
  }

  public TextLayout layout() {
    return layout;
  }

  private static @Nullable Separator passSeparatorLine(LineBuffer lines) throws IOException {
    if (!lines.hasLine()) {
      return null;
    }
    int length = Search.lineBreak(lines.bytes(), lines.position()) - lines.position();
    if (length > LONGEST_SEPARATOR_LINE) {
      return null;
    }
    Matcher line =
        SEPARATOR_LINE.matcher(new String(lines.bytes(), lines.position(), length, UTF_8));
    Separator declared = line.matches() ? Separator.parse(line.group(1)) : null;
    if (declared != null) {
      lines.skipLine();
    }
    return declared;
  }

  private static TextHead withoutHeader(TextFile file, Preamble preamble, Separator separator)
      throws IOException {
    Schema columns = file.settings().columns();
    if (columns == null) {
      throw file.error(
          "is Hive text, which does not name its columns", "name them, with columns: [...]");
    }
    try (Opening opening = new Opening(file, separator, preamble)) {
      Opening.Shape first = opening.shape(0);
      if (first != null && columns.width() > 1) {
        refuseHeaderAsRow(file, separator, first.above, columns);
        if (file.settings().dialect().hive()) {
          refuseOtherSeparator(file, opening.shapesFrom(0));
        }
      }
    }
    return new TextHead(columns, new TextLayout(separator, false, 0, preamble));
  }

  private static void refuseHeaderAsRow(
      TextFile file, Separator separator, Preamble above, Schema columns) throws IOException {
    try (Scanner first = Opening.scanner(file, separator, above.end)) {
      if (first.next() && new HeaderEcho(columns.names()).matches(first)) {
        throw file.errorAt(
            above.end,
            null,
            "the first row is a header, but columns says that there is none",
            "set skip: " + (above.titleLines + above.emptyLines + 1));
      }
    }
  }

  /** Hive's tolerance of short rows would turn a wrong separator into columns of nulls. */
  private static void refuseOtherSeparator(TextFile file, List<Opening.Shape> rows)
      throws IOException {
    for (Separator candidate : Separator.CANDIDATES) {
      if (rows.stream().allMatch(row -> row.cells == 1 && row.count(candidate) > 0)) {
        throw file.errorAt(
            rows.get(0).above.end,
            null,
            "none of the first rows holds the separator",
            "set separator: " + candidate);
      }
    }
  }

  private static TextHead withHeader(TextFile file, Preamble preamble, @Nullable Separator stated)
      throws IOException {
    HeaderSearch.Found found = new HeaderSearch(file, preamble, stated).find();
    if (found == null) {
      Separator separator = stated == null ? Separator.COMMA : stated;
      try (Opening opening = new Opening(file, separator, preamble)) {
        opening.shape(0);
        return new TextHead(null, new TextLayout(separator, false, 0, opening.passed()));
      }
    }
    try (Scanner header = Opening.scanner(file, found.separator, found.header.above.end)) {
      header.next();
      try {
        Schema columns = names(header, file.settings());
        Preamble passed = found.header.above.endingAt(header.nextOffset());
        boolean spaced = !found.separator.isWhitespace() && isSpaced(header, found.separator);
        return new TextHead(
            columns,
            new TextLayout(found.separator, spaced, header.count - columns.width(), passed));
      } catch (BadValueException fault) {
        throw file.errorAt(header.offset(), found.separator, fault.problem(), fault.fix());
      }
    }
  }

  private static Schema names(Scanner header, ReadSettings settings) {
    BadValueException fault = Faults.inText(header, settings);
    if (fault != null) {
      throw fault;
    }
    if (header.count > Schema.MOST_COLUMNS) {
      throw new BadValueException(
          "the header has " + header.count + " columns, more than the limit of 10,000",
          "export fewer columns, or set the right one with separator: NAME");
    }
    List<String> names = header.values();
    names.replaceAll(name -> PADDED.matcher(name).replaceAll(""));
    while (names.size() > 1 && names.get(names.size() - 1).isEmpty()) {
      names.remove(names.size() - 1);
    }
    nameBlankCells(names);
    Schema columns = Schema.untyped(names);
    Scalar spacesIn = settings.spacesIn();
    if (spacesIn != null) {
      columns.position(spacesIn);
    }
    return columns;
  }

  /** Names blank cells by their position, and refuses a name that occurs twice. */
  private static void nameBlankCells(List<String> names) {
    Set<String> seen = new HashSet<>();
    for (int field = 0; field < names.size(); field++) {
      if (names.get(field).isEmpty()) {
        names.set(field, "column" + (field + 1));
      }
      if (!seen.add(Column.fold(names.get(field)))) {
        throw new BadValueException(
            "the header repeats the column " + Hints.quote(names.get(field)),
            "rename one, or name every column with columns: [...] and add skip: 1");
      }
    }
  }

  /** Whether the scanner passed a space after some separator, on the way to a name. */
  private static boolean isSpaced(Scanner header, Separator separator) {
    for (int field = 1; field < header.count; field++) {
      int quotes = (header.isQuoted(field - 1) ? 1 : 0) + (header.isQuoted(field) ? 1 : 0);
      if (header.starts[field] - header.ends[field - 1] > separator.bytes().length + quotes) {
        return true;
      }
    }
    return false;
  }
}
