package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.EntryOrder;
import io.howdah.bytes.Span;

/** Orders walks as the spans of their second ends order. */
final class BySecondEnd implements EntryOrder {
  private final Walks some = new Walks();
  private final Walks others = new Walks();

  @Override
  public long prefix(Entry walk) {
    some.unpack(walk);
    Span end = some.second;
    long prefix = 0;
    // Seven bytes leave the sign alone.
    for (int i = 0; i < Long.BYTES - 1; i++) {
      prefix = (prefix << Byte.SIZE) | (i < end.length() ? end.at(i) & 0xff : 0);
    }
    return prefix;
  }

  @Override
  public int compare(Entry left, Entry right) {
    some.unpack(left);
    others.unpack(right);
    return some.second.compareTo(others.second);
  }
}
