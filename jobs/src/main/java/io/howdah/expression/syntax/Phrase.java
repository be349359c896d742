package io.howdah.expression.syntax;

import io.howdah.error.PipelineException;
import io.howdah.option.Scalar;
import java.util.Collections;

/** The text of one expression, which can point at a place in itself. Offsets count code points. */
public final class Phrase {
  private static final int SHOWN_AROUND = 60;
  private static final int LONGEST_EXCERPT = 80;

  private final Scalar scalar;
  private final int[] points;

  public Phrase(Scalar scalar) {
    this.scalar = scalar;
    this.points = scalar.text().codePoints().toArray();
  }

  public String text() {
    return scalar.text();
  }

  public int length() {
    return points.length;
  }

  /** The error to throw: the problem, the expression with a caret at the offset, and the fix. */
  public PipelineException wrong(int offset, String problem, String fix) {
    int from = Math.max(0, offset - SHOWN_AROUND);
    int to = Math.min(points.length, offset + SHOWN_AROUND);
    String before = (from > 0 ? "..." : "") + oneLine(from, offset);
    String after = oneLine(offset, to) + (to < points.length ? "..." : "");
    String indent =
        String.join("", Collections.nCopies(before.codePointCount(0, before.length()), " "));
    return scalar.wrong(
        problem + "\n    " + before + after + "\n    " + indent + "^\n  fix: " + fix);
  }

  /** A part of the text, on one line and cut short. */
  String excerpt(int from, int to) {
    return to - from > LONGEST_EXCERPT
        ? oneLine(from, from + LONGEST_EXCERPT) + "..."
        : oneLine(from, to);
  }

  private String oneLine(int from, int to) {
    StringBuilder line = new StringBuilder();
    for (int i = from; i < to; i++) {
      line.appendCodePoint(Character.isISOControl(points[i]) ? ' ' : points[i]);
    }
    return line.toString();
  }
}
