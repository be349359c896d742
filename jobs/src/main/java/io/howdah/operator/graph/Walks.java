package io.howdah.operator.graph;

import io.howdah.block.Entry;
import io.howdah.block.Merger;
import io.howdah.operator.Exchange;
import io.howdah.operator.Lane;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;

/**
 * Walks between rounds. As a row, a walk is its start, its end and its measure as a varint. As an
 * entry, its two ends in either order are the key, and the measure is the value.
 */
final class Walks {
  static final Schema SCHEMA = Schema.untyped(Arrays.asList("start", "end", "measure"));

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

  Entry encode(Row row, int firstEnd, int secondEnd, long measure) {
    bytes.clear();
    bytes.putField(row, firstEnd);
    bytes.putField(row, secondEnd);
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
    int nodeBytes = walk.key(source).readLength() - 1;
    int keyLength = source.position() + nodeBytes - walk.keyStart();
    return byFirstEnd.at(walk.buffer(), walk.keyStart(), keyLength, walk.length() - keyLength);
  }

  /** Points a row's start and end at the entry's first and second end, and gives the measure. */
  long decode(Entry walk, Row row) {
    walk.key(source).readField(row, Pairs.START);
    source.readField(row, Pairs.END);
    return source.readVarint();
  }

  /** Points a field at the second end of a walk keyed by its first, and gives the measure. */
  long decodeFarEnd(Entry keyed, Row row, int field) {
    keyed.value(source).readField(row, field);
    return source.readVarint();
  }

  long measure(Entry walk) {
    return walk.value(source).readVarint();
  }

  long measure(Row walk) {
    return source.at(walk.buffer(Pairs.MEASURE), walk.start(Pairs.MEASURE)).readVarint();
  }

  /** Completes a row whose ends are set. */
  Row withMeasure(Row walk, long measure) {
    bytes.clear();
    bytes.putVarint(measure);
    walk.set(Pairs.MEASURE, bytes.buffer(), 0, bytes.size());
    return walk;
  }
}
