package io.howdah.operator.join;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.HashJoin;
import io.howdah.error.RunException;
import io.howdah.operator.Counter;
import io.howdah.operator.Counts;
import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.Layout;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Task;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Join;
import io.howdah.step.JoinKind;
import java.io.IOException;
import java.util.BitSet;

/** The reduce side of a join: turns matches and misses into the rows that the join's kind gives. */
final class Matching implements ReduceSide, HashJoin.Listener {
  private final Join step;
  private final JoinColumns columns;
  private final boolean semi;
  private final Outcomes held;
  private final Outcomes streamed;
  private final RowSink out;
  private final Row paired;
  private final HashJoin join;

  Matching(Join step, JoinColumns columns, JoinSide left, JoinSide right, RowSink out, Task task) {
    this.step = step;
    this.columns = columns;
    this.out = out;
    semi = step.joinKind() == JoinKind.SEMI;
    paired = new Row(columns.schema().width());
    held = new Outcomes(left.lane == Lane.HELD ? left : right, task.counts());
    streamed = new Outcomes(left.lane == Lane.HELD ? right : left, task.counts());
    join = new HashJoin(this, task.scratch(), task.scratch().memory());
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
    return step.joinKind().pairsRows();
  }

  @Override
  public void pair(Entry build, Entry probe) throws IOException {
    held.side.decoding.decode(build, paired);
    streamed.side.decoding.decode(probe, paired);
    out.accept(paired);
  }

  @Override
  public void probeDone(Entry probe, boolean matched) throws IOException {
    if (!matched) {
      streamed.missed(probe);
    } else if (semi) {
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
    if (step.unique()) {
      Schema right = columns.schema(Feed.RIGHT);
      Row row = new Row(right.width());
      held.side.encoding.decode(build, row);
      throw new RunException(
          step
              + " has unique: true, but more than one row of "
              + step.with()
              + " has "
              + Layout.describe(right, row, held.side.keys)
              + ".\n  fix: correct the data, or keep one row of each key with dedup: {by: "
              + step.rightKeys()
              + "}");
    }
  }

  /** What becomes of one side's rows that pair with none. */
  private final class Outcomes {
    final JoinSide side;

    /** The other side's columns stay null. */
    private final Row alone = new Row(columns.schema().width());

    private final Counter unmatched;
    private final BitSet unmatchedHere;

    Outcomes(JoinSide side, Counts counts) {
      this.side = side;
      unmatched = counts.of(step, side.unmatched);
      unmatchedHere = side.numbered ? counts.rowSet(step, side.unmatched) : new BitSet();
    }

    void missed(Entry entry) throws IOException {
      if (side.numbered) {
        unmatchedHere.set(side.decoding.decode(entry, alone).readLength());
      } else if (!side.copied.contains(entry)) {
        // A copied row has its match in another reducer, if not in this one.
        unmatched.add(side.counted ? side.decoding.decode(entry, alone).readVarint() : 1);
        if (side.keepsUnmatched) {
          emitAlone(entry);
        }
      }
    }

    void emitAlone(Entry entry) throws IOException {
      side.decoding.decode(entry, alone);
      out.accept(alone);
    }
  }
}
