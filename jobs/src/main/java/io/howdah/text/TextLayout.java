package io.howdah.text;

import static java.util.Objects.requireNonNull;

import io.howdah.json.Json;
import org.jspecify.annotations.Nullable;

/** What the head of one file says about reading the rest. */
public final class TextLayout {
  final Separator separator;

  /** Whether spaces after a separator belong to it. */
  final boolean spaced;

  /** How many nameless cells end the header. */
  final int blankCells;

  /**
   * How many fields every row must have, where the first rows say so and not the header: in Hive
   * text, and in rows that end in a separator. Otherwise 0.
   */
  final int fields;

  /** Whether the header has every name in quotes. */
  final boolean quotedHeader;

  final Preamble preamble;

  TextLayout(Separator separator, Preamble preamble) {
    this(separator, false, 0, 0, false, preamble);
  }

  TextLayout(
      Separator separator,
      boolean spaced,
      int blankCells,
      int fields,
      boolean quotedHeader,
      Preamble preamble) {
    this.separator = separator;
    this.spaced = spaced;
    this.blankCells = blankCells;
    this.fields = fields;
    this.quotedHeader = quotedHeader;
    this.preamble = preamble;
  }

  public static TextLayout fromJson(Json json) {
    return new TextLayout(
        requireNonNull(Separator.parse(json.text("separator"))),
        json.flag("spaced"),
        (int) numberOrZero(json, "blank-cells"),
        (int) numberOrZero(json, "fields"),
        json.flag("quoted-header"),
        new Preamble(
            json.number("rows-from"),
            numberOrZero(json, "title-lines"),
            numberOrZero(json, "empty-lines")));
  }

  /** Leaves out the usual values, because every split carries this for each of its files. */
  public Json toJson() {
    return new Json()
        .put("separator", separator.name())
        .put("rows-from", preamble.end)
        .put("spaced", spaced ? true : null)
        .put("blank-cells", unlessZero(blankCells))
        .put("fields", unlessZero(fields))
        .put("quoted-header", quotedHeader ? true : null)
        .put("title-lines", unlessZero(preamble.titleLines))
        .put("empty-lines", unlessZero(preamble.emptyLines));
  }

  private static @Nullable Long unlessZero(long number) {
    return number == 0 ? null : number;
  }

  private static long numberOrZero(Json json, String key) {
    return json.has(key) ? json.number(key) : 0;
  }
}
