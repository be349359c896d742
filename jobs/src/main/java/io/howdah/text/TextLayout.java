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

  final Preamble preamble;

  TextLayout(Separator separator, boolean spaced, int blankCells, Preamble preamble) {
    this.separator = separator;
    this.spaced = spaced;
    this.blankCells = blankCells;
    this.preamble = preamble;
  }

  public static TextLayout fromJson(Json json) {
    return new TextLayout(
        requireNonNull(Separator.parse(json.text("separator"))),
        json.flag("spaced"),
        (int) numberOrZero(json, "blank-cells"),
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
