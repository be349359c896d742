package io.howdah.expression;

import io.howdah.expression.value.Span;
import io.howdah.row.Row;
import io.howdah.row.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code case} and {@code coalesce}, which evaluate only as far as the result they choose. */
final class Choices {
  private Choices() {}

  static Term coalesce(List<Bound> arguments) {
    Type type = Types.forChoice(arguments);
    return new FirstPresent(type, all(arguments, type));
  }

  /** Takes pairs of condition and result, then the result when none holds. */
  static Term byCondition(List<Bound> parts) {
    TruthTerm[] conditions =
        whens(parts).stream().map(Bound::asCondition).toArray(TruthTerm[]::new);
    return new Case(results(parts)) {
      @Override
      int choose(Row row) {
        int branch = 0;
        while (branch < conditions.length && conditions[branch].test(row) != Truth.TRUE) {
          branch++;
        }
        return branch;
      }
    };
  }

  /** Takes pairs of value and result, then the result when none equals the subject. */
  static Term byValue(Bound subject, List<Bound> parts) {
    List<Bound> compared = whens(parts);
    compared.add(0, subject);
    Term[] values = all(compared, Types.forEquality(compared));
    return new Case(results(parts)) {
      @Override
      int choose(Row row) {
        Span wanted = values[0].text(row);
        for (int i = 1; wanted != null && i < values.length; i++) {
          if (wanted.equals(values[i].text(row))) {
            return i - 1;
          }
        }
        return values.length - 1;
      }
    };
  }

  private static List<Bound> whens(List<Bound> parts) {
    return everyOther(parts, 0);
  }

  private static List<Bound> results(List<Bound> parts) {
    List<Bound> results = everyOther(parts, 1);
    results.add(parts.get(parts.size() - 1));
    return results;
  }

  private static List<Bound> everyOther(List<Bound> parts, int first) {
    List<Bound> chosen = new ArrayList<>();
    for (int i = first; i < parts.size() - 1; i += 2) {
      chosen.add(parts.get(i));
    }
    return chosen;
  }

  private static Term[] all(List<Bound> values, Type type) {
    return values.stream().map(value -> value.as(type)).toArray(Term[]::new);
  }

  private abstract static class Case extends Term {
    private final Term[] results;

    Case(List<Bound> results) {
      super(Types.forChoice(results));
      this.results = all(results, type());
    }

    abstract int choose(Row row);

    @Override
    final @Nullable Span text(Row row) {
      return results[choose(row)].text(row);
    }
  }

  private static final class FirstPresent extends Term {
    private final Term[] candidates;

    FirstPresent(Type type, Term[] candidates) {
      super(type);
      this.candidates = candidates;
    }

    @Override
    @Nullable Span text(Row row) {
      for (Term candidate : candidates) {
        Span value = candidate.text(row);
        if (value != null) {
          return value;
        }
      }
      return null;
    }
  }
}
