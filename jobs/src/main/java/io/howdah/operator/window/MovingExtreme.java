package io.howdah.operator.window;

import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.expression.Aggregate;
import io.howdah.logical.AggregateNode;
import io.howdah.operator.Emitter;
import java.util.Arrays;

/**
 * The least or the greatest value. It keeps the candidates: the values that no later one beats, and
 * so the best first. Where those outgrow memory it keeps the first, and is lost when they have
 * left.
 */
final class MovingExtreme implements MovingTotal {
  private final int direction;
  private final Emitter out;
  private final Emitter.Fields result;
  private final long memory;

  /** A value that comes or goes, and a candidate. */
  private final Vector pair;

  private final ByteSource source = new ByteSource();
  private final ByteSink candidates = new ByteSink();

  /** Where each candidate starts, and where the last ends. */
  private int[] starts = new int[16];

  private int first;
  private int end;

  /** Whether candidates after the last one were left out. */
  private boolean cutShort;

  MovingExtreme(AggregateNode.Total total, Emitter out, Emitter.Fields result, long memory) {
    this.out = out;
    this.result = result;
    this.memory = memory;
    direction = total.function == Aggregate.Function.MAX ? 1 : -1;
    pair = Vector.of(total.argument.type(), 2);
  }

  @Override
  public void clear() {
    candidates.clear();
    first = 0;
    end = 0;
    cutShort = false;
  }

  @Override
  public void add(Span field) {
    take(field);
    while (end > first && lead(end - 1) > 0) {
      candidates.size(starts[--end]);
      // It beats those that were left out, too.
      cutShort = false;
    }
    cutShort |= end > first && 2 * bytes() > memory;
    if (!cutShort) {
      append(field);
    }
  }

  /** The oldest value is either the first candidate, or worse than that. */
  @Override
  public void remove(Span field) {
    take(field);
    if (end > first && lead(first) == 0) {
      first++;
    }
  }

  @Override
  public boolean isLost() {
    return cutShort && first == end;
  }

  @Override
  public void emit() {
    if (first == end) {
      result.setNull();
    } else {
      result.unpack(
          out.retain(candidates.buffer(), starts[first], starts[first + 1] - starts[first]));
    }
  }

  private void take(Span field) {
    pair.reset();
    pair.unpack(0, source.at(field.buffer(), field.start()));
  }

  /** Positive if the value that was taken beats a candidate, and 0 if it equals it. */
  private int lead(int candidate) {
    pair.unpack(1, source.at(candidates.buffer(), starts[candidate]));
    return direction * Integer.signum(pair.compare(0, pair, 1));
  }

  private long bytes() {
    return starts[end] - starts[first] + (long) Integer.BYTES * (end - first);
  }

  private void append(Span field) {
    if (starts[first] > candidates.size() / 2) {
      dropDeparted();
    }
    if (end + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    field.appendTo(candidates);
    starts[++end] = candidates.size();
  }

  private void dropDeparted() {
    int departed = starts[first];
    candidates.size(candidates.size() - departed);
    System.arraycopy(candidates.buffer(), departed, candidates.buffer(), 0, candidates.size());
    for (int candidate = first; candidate <= end; candidate++) {
      starts[candidate - first] = starts[candidate] - departed;
    }
    end -= first;
    first = 0;
  }
}
