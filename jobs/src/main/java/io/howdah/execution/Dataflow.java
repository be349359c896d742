package io.howdah.execution;

import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.block.EntrySink;
import io.howdah.count.Counter;
import io.howdah.count.Counts;
import io.howdah.count.Measure;
import io.howdah.exchange.DiskShuffle;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.logical.Feed;
import io.howdah.logical.NodeInput;
import io.howdah.logical.PlanNode;
import io.howdah.logical.ScanNode;
import io.howdah.logical.StagePlan;
import io.howdah.operator.Emitter;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Strategy;
import io.howdah.operator.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A stage's tree as operators that push batches to each other. It holds buffers, so it is for one
 * task.
 */
public final class Dataflow {
  private final List<PlanNode> nodes;
  private final PlanNode root;
  private final @Nullable PlanNode exchange;
  private final @Nullable ExchangeOperator operator;
  private final int capacity;

  public Dataflow(StagePlan stage) {
    this(stage, Batch.MOST_ROWS);
  }

  /** With batches of at most so many rows. */
  public Dataflow(StagePlan stage, int mostRows) {
    root = stage.root();
    nodes = root.nodes();
    exchange = stage.exchange();
    operator = exchange == null ? null : Operators.exchange(exchange);
    capacity =
        Math.min(mostRows, Batch.capacityFor(nodes.stream().mapToLong(Dataflow::vectors).sum()));
  }

  /** The most rows in a batch. */
  public int capacity() {
    return capacity;
  }

  /** Null if no node shuffles. */
  public @Nullable ExchangeOperator operator() {
    return operator;
  }

  public List<Feed> feeds(Strategy.Mode mode) {
    return operator == null ? singletonList(Feed.LEFT) : operator.feeds(mode);
  }

  public List<ScanNode> scans(Feed feed) {
    PlanNode top = exchange == null ? root : exchange.input(feed).node;
    return top.nodes().stream()
        .filter(ScanNode.class::isInstance)
        .map(ScanNode.class::cast)
        .collect(toList());
  }

  /** A number that tells a node from the stage's others, in every task. */
  public int position(PlanNode node) {
    return nodes.indexOf(node);
  }

  public PlanNode node(int position) {
    return nodes.get(position);
  }

  /** Runs a map task whose entries go to reducers. */
  public void map(Tables tables, Exchange entries, Task task) throws IOException {
    map(tables, entries, () -> null, task);
  }

  private void map(Tables tables, Exchange entries, Supplier<@Nullable MapSide> inPlace, Task task)
      throws IOException {
    List<Feed> feeds = new ArrayList<>(feeds(task.strategy().mode()));
    feeds.sort(Comparator.comparing(feed -> !task.strategy().readsWhole(feed)));
    for (Feed feed : feeds) {
      boolean whole = task.strategy().readsWhole(feed);
      // Only the first task counts the rows that all of them read.
      Task reader = whole && task.number() > 0 ? task.with(new Counts()) : task;
      MapSide unpacked = whole ? null : inPlace.get();
      MapSide mapSide = unpacked == null ? mapSide(feed, entries, reader) : unpacked;
      read(tables, whole, into(feed, mapSide, reader), reader);
      mapSide.finish();
    }
  }

  /** The reduce side, whose rows go on through the nodes above it. */
  public ReduceSide reduceSide(BatchSink results, Task task) {
    PlanNode node = requireNonNull(exchange);
    Map<PlanNode, BatchSink> leaves = new HashMap<>();
    wire(root, results, task, leaves);
    BatchSink above = requireNonNull(leaves.get(node));
    Emitter out =
        new Emitter(
            node.output(),
            capacity,
            batch -> {
              task.scratch().progress();
              above.accept(batch);
            });
    ReduceSide reduceSide = requireNonNull(operator).reduceSide(out, at(node, task));
    return new ReduceSide() {
      @Override
      public EntrySink lane(Lane lane) {
        return reduceSide.lane(lane);
      }

      @Override
      public @Nullable MapSide streamedInPlace() {
        return reduceSide.streamedInPlace();
      }

      @Override
      public void endBucket() throws IOException {
        reduceSide.endBucket();
      }

      @Override
      public void finish() throws IOException {
        reduceSide.finish();
        out.flush();
      }
    };
  }

  /** Runs a task of a job that has no reducers. */
  public void runAlone(Tables tables, BatchSink results, Task task) throws IOException {
    if (exchange == null) {
      read(tables, false, scansBelow(root, results, task), task);
    } else if (task.strategy().mode() == Strategy.Mode.ONE_TASK) {
      DiskShuffle shuffle = new DiskShuffle(task.strategy().bucketsPerReducer(), task.scratch());
      map(tables, shuffle.exchange(), task);
      shuffle.drainTo(reduceSide(results, task));
    } else {
      ReduceSide reduceSide = reduceSide(results, task);
      map(tables, Exchange.direct(reduceSide::lane), reduceSide::streamedInPlace, task);
      reduceSide.endBucket();
      reduceSide.finish();
    }
  }

  public MapSide mapSide(Feed feed, Exchange entries, Task task) {
    return requireNonNull(operator).mapSide(feed, entries, at(requireNonNull(exchange), task));
  }

  /** For each scan of a feed, where to send its batches so that they reach a map side. */
  public Map<ScanNode, BatchSink> into(Feed feed, BatchSink mapSide, Task task) {
    PlanNode node = requireNonNull(exchange);
    NodeInput input = node.input(feed);
    return scansBelow(
        input.node, new Entrance(node, input, capacity, mapSide, at(node, task)), task);
  }

  private void read(Tables tables, boolean whole, Map<ScanNode, BatchSink> scans, Task task)
      throws IOException {
    for (Map.Entry<ScanNode, BatchSink> scan : scans.entrySet()) {
      if (whole) {
        tables.readWhole(scan.getKey(), scan.getValue(), at(scan.getKey(), task));
      } else {
        tables.readSplit(scan.getKey(), scan.getValue(), at(scan.getKey(), task));
      }
    }
  }

  private Map<ScanNode, BatchSink> scansBelow(PlanNode top, BatchSink out, Task task) {
    Map<PlanNode, BatchSink> leaves = new LinkedHashMap<>();
    wire(top, out, task, leaves);
    Map<ScanNode, BatchSink> scans = new LinkedHashMap<>();
    leaves.forEach((scan, sink) -> scans.put((ScanNode) scan, sink));
    return scans;
  }

  /**
   * Connects the row-wise nodes from one down, and notes the sink of each scan or exchange below
   * them.
   */
  private void wire(PlanNode node, BatchSink out, Task task, Map<PlanNode, BatchSink> leaves) {
    Task own = at(node, task);
    BatchSink counted =
        node.hasStep() && !node.isPartial()
            ? counting(own.counter(node, Measure.ROWS_OUT), out)
            : out;
    if (node instanceof ScanNode || node.shuffles()) {
      leaves.put(node, counted);
      return;
    }
    for (int i = 0; i < node.inputs().size(); i++) {
      NodeInput input = node.inputs().get(i);
      wire(
          input.node,
          new Entrance(
              node, input, capacity, Operators.rowWise(node, i, capacity, counted, own), own),
          task,
          leaves);
    }
  }

  /** One job may read an input or run a step at several places, each of which sees all its rows. */
  private Task at(PlanNode node, Task task) {
    return task.with(task.counts().at(position(node)));
  }

  private static BatchSink counting(Counter rows, BatchSink out) {
    return batch -> {
      rows.add(batch.rows().size());
      out.accept(batch);
    };
  }

  /**
   * How many vectors a node fills: one for each column that it makes, and for each part of an
   * expression.
   */
  private static long vectors(PlanNode node) {
    long[] count = {node instanceof ScanNode || node.shuffles() ? node.output().size() : 0};
    node.inputs()
        .forEach(input -> input.computed.forEach(each -> each.value.forEach(part -> count[0]++)));
    return count[0];
  }
}
