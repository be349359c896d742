package io.howdah.operator.window;

import io.howdah.batch.PackedNumbers;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.operator.Emitter;
import io.howdah.value.Decimal;

/** An exact sum, so taking a value away leaves no error behind. */
final class MovingSum implements MovingTotal {
  private final Emitter.Fields result;
  private final Decimal sum = new Decimal();
  private final Decimal value = new Decimal();
  private final ByteSource source = new ByteSource();
  private final ByteSource ofSum = new ByteSource();
  private final ByteSink packed = new ByteSink();
  private long count;

  MovingSum(Emitter.Fields result) {
    this.result = result;
  }

  @Override
  public void clear() {
    sum.set(0, 0);
    count = 0;
  }

  @Override
  public void add(Span field) {
    sum.add(read(field));
    count++;
  }

  @Override
  public void remove(Span field) {
    sum.subtract(read(field));
    count--;
  }

  @Override
  public void emit() {
    if (count == 0) {
      result.setNull();
      return;
    }
    packed.clear();
    PackedNumbers.put(sum, packed);
    result.unpack(ofSum.at(packed.buffer(), 0));
  }

  private Decimal read(Span field) {
    int length = source.at(field.buffer(), field.start()).readLength() - 1;
    return PackedNumbers.read(source, length, value);
  }
}
