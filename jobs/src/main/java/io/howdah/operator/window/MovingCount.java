package io.howdah.operator.window;

import io.howdah.bytes.Span;
import io.howdah.operator.Emitter;

/** How many values there are. */
final class MovingCount implements MovingTotal {
  private final Emitter.Fields result;
  private long count;

  MovingCount(Emitter.Fields result) {
    this.result = result;
  }

  @Override
  public void clear() {
    count = 0;
  }

  @Override
  public void add(Span field) {
    count++;
  }

  @Override
  public void remove(Span field) {
    count--;
  }

  @Override
  public void emit() {
    result.set(count);
  }
}
