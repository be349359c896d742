package io.howdah.expression.kernel;

import io.howdah.batch.Spelling;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Span;
import io.howdah.expression.tree.Conversion;
import io.howdah.type.DataType;
import io.howdah.type.DataType.Name;
import io.howdah.value.Floats;
import java.util.Locale;

/** {@code ||} and the functions of text, which count in code points. */
public final class TextFunctions {
  private TextFunctions() {}

  /**
   * Where a type is asked for, a decimal keeps its places, and a cast writes a double as Spark
   * does.
   */
  static final class Spell extends Strict.OfText {
    private final DataType from;
    private final Spelling spelling;
    private final int places;
    private final boolean scientific;

    Spell(Call call) {
      super(call);
      from = expression.operand(0).type();
      spelling = new Spelling(from);
      places = from.name() == Name.DECIMAL && !call.is(Conversion.IMPLICIT) ? from.scale() : 0;
      scientific = call.is(Conversion.CAST) && from.isFloating();
    }

    @Override
    void apply(int row) {
      ByteSink out = result.own();
      int start = out.size();
      if (scientific) {
        double value = Double.longBitsToDouble(numbersAt(0).values()[row]);
        text.set(Floats.toString(value, from.name() == Name.FLOAT)).appendTo(out);
      } else {
        spelling.print(numbersAt(0), row, out);
      }
      if (places > 0) {
        padPlaces(out, start);
      }
      result.setWritten(row, start);
    }

    private void padPlaces(ByteSink out, int start) {
      int point = start;
      while (point < out.size() && out.buffer()[point] != '.') {
        point++;
      }
      if (point == out.size()) {
        out.put('.');
      }
      while (out.size() <= point + places) {
        out.put('0');
      }
    }
  }

  static final class NullIfEmpty extends Strict.OfText {
    NullIfEmpty(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      setUnlessEmpty(row, textAt(0).get(row, text));
    }
  }

  static final class Concat extends Strict.OfText {
    Concat(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      begin();
      for (int part = 0; part < argumentCount(); part++) {
        append(textAt(part).get(row, text));
      }
      finish(row);
    }
  }

  public static final class LetterCase extends Strict.OfText {
    private final boolean lower;

    LetterCase(Call call) {
      super(call);
      lower = call.value().equals("lower");
    }

    @Override
    void apply(int row) {
      ByteSink out = result.own();
      int start = out.size();
      begin();
      append(textAt(0).get(row, text));
      if (!changeAscii(out.buffer(), start, out.size())) {
        String all = text.toString();
        out.size(start);
        append(Span.of(lower ? all.toLowerCase(Locale.ROOT) : all.toUpperCase(Locale.ROOT)));
      }
      finish(row);
    }

    /** Returns whether all the bytes were ASCII. */
    private boolean changeAscii(byte[] bytes, int from, int to) {
      char first = lower ? 'A' : 'a';
      int seen = 0;
      for (int i = from; i < to; i++) {
        byte next = bytes[i];
        seen |= next;
        if (next >= first && next < first + 26) {
          bytes[i] = (byte) (next ^ 0x20);
        }
      }
      return seen >= 0;
    }
  }

  public static final class Trim extends Strict.OfText {
    private final Span trimmed = new Span();

    Trim(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      setUnlessEmpty(row, trimmed.setTrimmed(textAt(0).get(row, text)));
    }
  }

  public static final class Length extends Strict.OfNumbers {
    Length(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      result.set(row, textAt(0).get(row, text).characters(), 0);
    }
  }

  public static final class Substring extends Strict.OfText {
    private final Span piece = new Span();

    Substring(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      textAt(0).get(row, text);
      long position = intAt(1, row);
      long skipped = position < 0 ? Math.max(0, text.characters() + position) : position - 1;
      int from = text.advance(0, skipped);
      int to = text.length();
      if (argumentCount() > 2) {
        // As in SQL, position 0 lies before the text and uses up one of the count.
        to = text.advance(from, intAt(2, row) + Math.min(skipped, 0));
      }
      setUnlessEmpty(row, piece.set(text, from, to));
    }
  }

  public static final class Replace extends Strict.OfText {
    private final Span from = new Span();
    private final Span to = new Span();

    Replace(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      textAt(0).get(row, text);
      textAt(1).get(row, from);
      textAt(2).get(row, to);
      begin();
      int copied = 0;
      for (int at; from.length() > 0 && (at = text.indexOf(from, copied)) >= 0; ) {
        append(text, copied, at);
        append(to);
        copied = at + from.length();
      }
      append(text, copied, text.length());
      finish(row);
    }
  }
}
