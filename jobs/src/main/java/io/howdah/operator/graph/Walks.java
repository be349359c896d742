package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.Merger;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
import java.io.IOException;
import java.util.function.LongBinaryOperator;

/** Walks as entries: the two ends, in either order, are the key, and the measure is the value. */
final class Walks {
  /** The ends of the entry that was unpacked last. */
  final Span first = new Span();

  final Span second = new Span();

  private final ByteSink bytes = new ByteSink();
  private final ByteSource source = new ByteSource();
  private final Entry entry = new Entry();
  private final Entry byFirstEnd = new Entry();

  /** A merger that combines measures with a function. */
  static Merger merging(LongBinaryOperator combine) {
    Walks walks = new Walks();
    return (kept, arrived, merged) -> {
      merged.putVarint(combine.applyAsLong(walks.measure(kept), walks.measure(arrived)));
      return true;
    };
  }

  /** Adds numbers of walks, stopping at the most that a long holds. */
  static long add(long some, long more) {
    long sum = some + more;
    return sum < 0 ? Long.MAX_VALUE : sum;
  }

  Entry pack(Span firstEnd, Span secondEnd, long measure) {
    bytes.clear();
    firstEnd.appendTo(bytes);
    secondEnd.appendTo(bytes);
    int keyLength = bytes.size();
    bytes.putVarint(measure);
    return entry.at(bytes, keyLength);
  }

  /** Sends a walk to the bucket of its first end. */
  void send(Entry walk, Lane lane, Exchange exchange) throws IOException {
    exchange.send(exchange.bucketOf(byFirstEnd(walk)), lane, walk);
  }

  /** The same bytes, with only the first end as the key. */
  Entry byFirstEnd(Entry walk) {
    walk.key(source).skipField();
    int keyLength = source.position() - walk.keyStart();
    return byFirstEnd.at(walk.buffer(), walk.keyStart(), keyLength, walk.length() - keyLength);
  }

  /** Sets the two ends, however much of them is the key, and gives the measure. */
  long unpack(Entry walk) {
    walk.key(source).readPacked(first);
    source.readPacked(second);
    return source.readVarint();
  }

  /** Where to send entries so that their walks reach a sink. */
  EntrySink unpackingInto(WalkSink out) {
    return walk -> out.accept(first, second, unpack(walk));
  }

  boolean isLoop() {
    return first.sameAs(second);
  }

  private long measure(Entry walk) {
    return walk.value(source).readVarint();
  }
}
