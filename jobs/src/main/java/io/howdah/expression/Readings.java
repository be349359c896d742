package io.howdah.expression;

import io.howdah.error.BadValueException;
import io.howdah.error.Hints;
import io.howdah.expression.syntax.Tree;
import io.howdah.expression.value.Decimal;
import io.howdah.expression.value.DecimalReader;
import io.howdah.expression.value.Moment;
import io.howdah.expression.value.MomentReader;
import io.howdah.expression.value.PatternSpelling;
import io.howdah.expression.value.Span;
import io.howdah.row.ByteSink;
import io.howdah.row.Row;
import io.howdah.row.Type;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Terms that read text as a value of some type. Empty text reads as null. */
final class Readings {
  private Readings() {}

  static BadValueException bad(Tree source, Object value, String problem, String fix) {
    return new BadValueException(
        source.label() + ": " + Hints.quote(value.toString()) + " " + problem, fix);
  }

  static final class AsNumber extends NumberTerm {
    private final Term source;
    private final char point;
    private final DecimalReader reader;
    private final Tree tree;
    private final Decimal value = new Decimal();

    AsNumber(Term source, char point, Tree tree) {
      this.source = source;
      this.point = point;
      this.reader = new DecimalReader(point);
      this.tree = tree;
    }

    @Override
    @Nullable Decimal number(Row row) {
      Span text = source.text(row);
      if (text == null || text.length() == 0) {
        return null;
      }
      boolean read = reader.read(text, value);
      if (read && value.withinLimit()) {
        return value;
      }
      throw read || text.length() > DecimalReader.LONGEST_TEXT ? tooLong(text) : notANumber(text);
    }

    private BadValueException tooLong(Span text) {
      return bad(
          tree,
          text,
          "is not a number within the limit of "
              + Decimal.MOST_DIGITS
              + " digits on each side of the point",
          "correct the value, or filter such rows out first");
    }

    private BadValueException notANumber(Span text) {
      String name = tree.written();
      String fix = "correct the value, or filter such rows out first";
      if (point == '.' && text.toString().contains(",")) {
        fix =
            "for a decimal comma write number("
                + name
                + ", ','); for thousands, number(replace("
                + name
                + ", ',', ''))";
      } else if (point == ',' && text.toString().contains(".")) {
        fix = "for points between thousands write number(replace(" + name + ", '.', ''), ',')";
      }
      return bad(tree, text, "is not a number", fix);
    }
  }

  static final class AsTime extends Term {
    private final Term source;
    private final MomentReader reader;
    private final Tree tree;
    private final Moment moment = new Moment();
    private final ByteSink printed = new ByteSink(0);
    private final Span span = new Span();

    AsTime(Term source, Type type, MomentReader reader, Tree tree) {
      super(type);
      this.source = source;
      this.reader = reader;
      this.tree = tree;
    }

    @Override
    @Nullable Span text(Row row) {
      Span text = source.text(row);
      if (text == null || text.length() == 0) {
        return null;
      }
      if (!reader.read(text, moment) || (type() == Type.TIMESTAMP && !moment.moveToUtc())) {
        throw unreadable(text);
      }
      printed.clear();
      if (type() == Type.DATE) {
        moment.printDate(printed);
      } else {
        moment.printTimestamp(printed);
      }
      return span.set(printed);
    }

    private BadValueException unreadable(Span text) {
      String problem = "is not " + Types.describe(type());
      if (reader instanceof PatternSpelling) {
        return bad(
            tree,
            text,
            problem + " in the given pattern",
            "correct the value or the pattern; d/M/yyyy reads both 1/2/2014 and 01/02/2014");
      }
      String example =
          type() == Type.DATE ? "date(%s, 'd/M/yyyy')" : "timestamp(%s, 'd/M/yyyy H:mm')";
      return bad(
          tree,
          text,
          problem,
          "correct the value, or give its pattern, as in " + example.replace("%s", tree.written()));
    }
  }

  /** Reads {@code true} and {@code false}, in any letter case. */
  static final class AsBoolean extends TruthTerm {
    private final Term source;
    private final Tree tree;

    AsBoolean(Term source, Tree tree) {
      this.source = source;
      this.tree = tree;
    }

    @Override
    public Truth test(Row row) {
      Span text = source.text(row);
      if (text == null || text.length() == 0) {
        return Truth.NULL;
      }
      boolean isTrue = text.sameAs(TRUE);
      return isTrue || text.sameAs(FALSE) ? Truth.of(isTrue) : readLoosely(text);
    }

    private Truth readLoosely(Span text) {
      String word = text.toString().trim().toLowerCase(Locale.ROOT);
      if (!word.equals("true") && !word.equals("false")) {
        throw bad(
            tree,
            text,
            "is not true or false",
            "compare it as text, as in " + tree.written() + " = 'yes'");
      }
      return Truth.of(word.equals("true"));
    }
  }
}
