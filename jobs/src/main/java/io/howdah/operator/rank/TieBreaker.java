package io.howdah.operator.rank;

import io.howdah.batch.NumberVector;
import io.howdah.batch.Spelling;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.type.DataType;

/**
 * Orders packed values by their spelling, nulls first, so a typed table ties as its export does.
 */
final class TieBreaker {
  private final DataType type;
  private final Span left = new Span();
  private final Span right = new Span();
  private final ByteSource packed = new ByteSource();
  private final NumberVector number = new NumberVector(1);
  private final ByteSink spelt = new ByteSink(0);
  private final Spelling spelling;

  TieBreaker(DataType type) {
    this.type = type;
    spelling = new Spelling(type);
  }

  /** Takes the next field of each. */
  int compare(ByteSource first, ByteSource second) {
    int firstStart = first.position();
    int secondStart = second.position();
    boolean hasLeft = first.readField(left);
    boolean hasRight = second.readField(right);
    if (!hasLeft || !hasRight) {
      return Boolean.compare(hasLeft, hasRight);
    }
    if (!type.isText() && !left.sameAs(right)) {
      spelt.clear();
      spell(packed.at(first.buffer(), firstStart), left);
      spell(packed.at(second.buffer(), secondStart), right);
    }
    return left.compareTo(right);
  }

  private void spell(ByteSource field, Span into) {
    int start = spelt.size();
    number.reset();
    number.unpack(0, field);
    spelling.print(number, 0, spelt);
    into.set(spelt.buffer(), start, spelt.size() - start);
  }
}
