package io.howdah.operator.join;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.HashJoin;
import io.howdah.bytes.ByteSource;
import io.howdah.count.Counter;
import io.howdah.exchange.Lane;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.JoinKind;
import io.howdah.logical.JoinNode;
import io.howdah.operator.Emitter;
import io.howdah.operator.Task;
import io.howdah.operator.held.Misses;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The reduce side of a join: turns matches and misses into the rows that the join's kind gives. */
final class Matching implements ReduceSide, HashJoin.Listener {
  private final JoinNode node;
  private final Outcomes held;
  private final Outcomes streamed;
  private final Emitter out;
  private final @Nullable EntryCondition where;
  private final Emitter.Fields key;
  private final HashJoin join;
  private final ByteSource source = new ByteSource();

  Matching(JoinNode node, Emitter out, Task task) {
    this.node = node;
    this.out = out;

    key = out.fields(node.mergedKeys());
    held = new Outcomes(task.strategy().heldSide(), task);
    streamed = new Outcomes(task.strategy().heldSide().other(), task);
    where = node.where() == null ? null : new EntryCondition(node, held.side, out.capacity());
    join = new HashJoin(this, where, task.scratch(), task.scratch().memory());
  }

  @Override
  public EntrySink lane(Lane lane) {
    switch (lane) {
      case HELD:
        return join::build;
      case STREAMED:
        return join::probe;
      default:
        return (lane == held.side.keylessLane ? held : streamed)::emitAlone;
    }
  }

  @Override
  public void endBucket() throws IOException {
    join.finish();
  }

  @Override
  public boolean wantsPairs() {
    return node.kind.pairsRows();
  }

  @Override
  public void pair(Entry build, Entry probe) throws IOException {
    held.unpackValue(out.retain(build.buffer(), build.valueStart(), build.valueLength()));
    streamed.unpack(probe);
    out.endRow();
  }

  @Override
  public void probeDone(Entry probe, boolean matched) throws IOException {
    if (!matched) {
      streamed.missed(probe);
    } else if (node.kind == JoinKind.SEMI) {
      streamed.emitAlone(probe);
    }
  }

  @Override
  public void buildDone(Entry build, boolean matched) throws IOException {
    if (!matched) {
      held.missed(build);
    }
  }

  @Override
  public void buildRepeats(Entry build) {
    if (node.unique) {
      throw Misses.repeated(node, build.key(source));
    }
  }

  /** What becomes of one side's entries. */
  private final class Outcomes {
    final JoinSide side;
    private final Emitter.Fields carried;
    private final Emitter.Fields ofOtherSide;
    private final Counter unmatched;
    private final BitSet unmatchedHere;

    Outcomes(Feed feed, Task task) {
      side = new JoinSide(node, feed, task.strategy());
      carried = out.fields(node.carried(feed));
      ofOtherSide = out.fields(node.carried(feed.other()));
      unmatched = task.counter(node, side.unmatched);
      unmatchedHere =
          side.numbered ? task.counts().rowSet(node.step().id(), side.unmatched) : new BitSet();
    }

    void missed(Entry entry) throws IOException {
      if (side.numbered) {
        unmatchedHere.set(entry.value(source).readLength());
      } else if (!side.copied.contains(entry)) {
        // A copied row has its match in another reducer, if not in this one.
        unmatched.add(side.counted ? entry.value(source).readVarint() : 1);
        if (side.keepsUnmatched) {
          emitAlone(entry);
        }
      }
    }

    void emitAlone(Entry entry) throws IOException {
      unpack(entry);
      ofOtherSide.setNull();
      out.endRow();
    }

    void unpack(Entry entry) {
      ByteSource fields = out.retain(entry);
      key.unpack(fields);
      unpackValue(fields);
    }

    void unpackValue(ByteSource value) {
      if (side.numbered) {
        value.readVarint();
      }
      carried.unpack(value);
    }
  }
}
