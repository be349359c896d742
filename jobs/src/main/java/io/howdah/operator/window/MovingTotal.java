package io.howdah.operator.window;

import static java.util.Collections.singletonList;

import io.howdah.bytes.Span;
import io.howdah.logical.AggregateNode;
import io.howdah.operator.Emitter;

/** A total of fields that are not null, which leave it in the order in which they came. */
interface MovingTotal {
  /** The memory is for the values that a least or a greatest keeps for later. */
  static MovingTotal of(AggregateNode.Total total, Emitter out, long memory) {
    Emitter.Fields result = out.fields(singletonList(total.result));
    switch (total.function) {
      case SUM:
        return new MovingSum(result);
      case MIN:
      case MAX:
        return new MovingExtreme(total, out, result, memory);
      default:
        return new MovingCount(result);
    }
  }

  void clear();

  void add(Span field);

  void remove(Span field);

  /** Whether it has forgotten too much, so that the values that remain must be added anew. */
  default boolean isLost() {
    return false;
  }

  /** Sets its column in the row that is being built. */
  void emit();
}
