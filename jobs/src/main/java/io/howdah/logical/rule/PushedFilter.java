package io.howdah.logical.rule;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;
import static java.util.Collections.emptySet;
import static java.util.stream.Collectors.toList;

import io.howdah.expression.tree.Conditions;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Fallibility;
import io.howdah.logical.EarlyFilterNode;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.logical.StepLabel;
import io.howdah.type.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A filter that is being pushed down a tree, in terms of the columns at the place that it has
 * reached.
 */
final class PushedFilter {
  /** A conjunct or a key. */
  private static final class Term {
    /** Stays the same for as long as the term means the same. */
    final Expression origin;

    final Expression value;

    Term(Expression origin, Expression value) {
      this.origin = origin;
      this.value = value;
    }
  }

  /** Computed columns are written out in it, which could double its size at each step. */
  private static final int MOST_GROWTH = 500;

  /** Each is evaluated a second time, on more rows. */
  private static final int MOST_GUARDS = 8;

  /** Bounds the time that a long chain of filters takes to plan. */
  private static final int MOST_NODES = 128;

  private final StepLabel askedBy;
  private final List<Term> terms = new ArrayList<>();
  private final List<Expression> guards = new ArrayList<>();
  private EarlyFilterNode.Test test;
  private long mostParts;
  private int nodesPassed;

  PushedFilter(StepLabel askedBy, EarlyFilterNode.Test test, List<Expression> operands) {
    this.askedBy = askedBy;
    this.test = test;
    operands.forEach(operand -> terms.add(new Term(operand, operand)));
    mostParts = parts() + MOST_GROWTH;
  }

  boolean isEmpty() {
    return terms.isEmpty();
  }

  /** The operands that it started from, or for a part of one, that part. */
  Set<Expression> origins() {
    return terms.stream().map(term -> term.origin).collect(Collectors.toSet());
  }

  /** Whether every row that passes it is sure to meet all its conjuncts. */
  boolean isExact() {
    return test == EarlyFilterNode.Test.TRUE
        && guards.isEmpty()
        && terms.stream().noneMatch(term -> Fallibility.canFail(term.value));
  }

  /** Whether some columns are enough to evaluate all its guards. */
  boolean isGuardedBy(List<Column> columns) {
    return guards.stream().allMatch(guard -> Column.without(guard.columns(), columns).isEmpty());
  }

  PlanNode over(PlanNode node, String place) {
    return new EarlyFilterNode(
        node,
        askedBy,
        place,
        test,
        terms.stream().map(term -> term.value).collect(toList()),
        guards);
  }

  /** The same test before an input's computations, which it then has to guard. */
  PushedFilter before(NodeInput input) {
    Map<Integer, Expression> values = new HashMap<>();
    input.computed.forEach(each -> values.put(each.column.id(), each.value));
    PushedFilter earlier =
        replacing(values)
            .guarding(input.computed.stream().map(each -> each.value).collect(toList()));
    return earlier.parts() > mostParts || ++earlier.nodesPassed > MOST_NODES ? blank() : earlier;
  }

  /** The same test, of rows that would also have met some expressions. */
  PushedFilter guarding(List<Expression> crossed) {
    PushedFilter guarded = replacing(emptyMap());
    crossed.forEach(each -> guarded.guard(Fallibility.fallibleParts(each)));
    return guarded.guards.size() > MOST_GUARDS ? blank() : guarded;
  }

  /**
   * As much of it as can be judged from a node's {@linkplain PlanNode#pushable pushable} columns.
   */
  PushedFilter through(Map<Integer, Column> pushable) {
    Predicate<Expression> passes =
        each -> each.columns().stream().allMatch(column -> pushable.containsKey(column.id()));
    Map<Integer, Expression> columns = new HashMap<>();
    pushable.forEach((id, column) -> columns.put(id, Expression.of(column)));
    return narrowed(passes, emptySet()).replacing(columns);
  }

  PushedFilter without(Set<Expression> origins) {
    return narrowed(each -> true, origins);
  }

  private PushedFilter narrowed(Predicate<Expression> isKnown, Set<Expression> leftOut) {
    PushedFilter rest = blank();
    rest.guards.addAll(guards);
    List<Expression> skipped = new ArrayList<>();
    for (Term term : terms) {
      if (!rest.add(term, isKnown, leftOut, skipped)) {
        break;
      }
    }
    if (!skipped.isEmpty()) {
      // After a null, the written condition would have gone on to what may fail.
      rest.test = EarlyFilterNode.Test.NOT_FALSE;
    }
    boolean whole = test != EarlyFilterNode.Test.KEYS || rest.terms.size() == terms.size();
    return whole && rest.guards.size() <= MOST_GUARDS && guards.stream().allMatch(isKnown)
        ? rest
        : blank();
  }

  /**
   * Takes what it can of a term. False if no later one may be added, as a row that it drops could
   * have been bad for this one.
   *
   * @param skipped what may fail in the terms since the last that was taken whole; the next to be
   *     taken is guarded by it
   */
  private boolean add(
      Term term, Predicate<Expression> isKnown, Set<Expression> leftOut, List<Expression> skipped) {
    // A constant says nothing of a row, and below a total of all rows it would change the result.
    Predicate<Expression> judges = isKnown.and(each -> !each.columns().isEmpty());
    boolean wanted = !leftOut.contains(term.origin);
    if (wanted && judges.test(term.value)) {
      take(term, skipped);
      return true;
    }
    if (test == EarlyFilterNode.Test.KEYS) {
      return false;
    }
    skipped.addAll(Fallibility.fallibleParts(term.value));
    if (!skipped.stream().allMatch(isKnown)) {
      return false;
    }
    Expression implied = wanted ? Conditions.implied(term.value, judges) : null;
    if (implied != null) {
      take(new Term(implied, implied), skipped);
    }
    return true;
  }

  private void take(Term term, List<Expression> skipped) {
    guard(skipped);
    skipped.clear();
    terms.add(term);
  }

  private PushedFilter replacing(Map<Integer, Expression> columns) {
    PushedFilter replaced = blank();
    terms.forEach(term -> replaced.terms.add(new Term(term.origin, term.value.replacing(columns))));
    guards.forEach(guard -> replaced.guards.add(guard.replacing(columns)));
    return replaced;
  }

  /** Adds the new ones, until there are too many. */
  private void guard(List<Expression> fallible) {
    Set<String> known = new HashSet<>();
    guards.forEach(guard -> known.add(guard.signature()));
    for (int i = 0; i < fallible.size() && guards.size() <= MOST_GUARDS; i++) {
      if (known.add(fallible.get(i).signature())) {
        guards.add(fallible.get(i));
      }
    }
  }

  private PushedFilter blank() {
    PushedFilter blank = new PushedFilter(askedBy, test, emptyList());
    blank.mostParts = mostParts;
    blank.nodesPassed = nodesPassed;
    return blank;
  }

  private long parts() {
    return Stream.concat(terms.stream().map(term -> term.value), guards.stream())
        .mapToLong(Expression::size)
        .sum();
  }
}
