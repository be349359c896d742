package io.howdah.operator.window;

import io.howdah.bytes.Span;

/** A total of fields that are not null, which leave it in the order in which they came. */
interface MovingTotal {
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
