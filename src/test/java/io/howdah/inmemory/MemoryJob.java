package io.howdah.inmemory;

import static java.util.Objects.requireNonNull;

import io.howdah.batch.BatchSink;
import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.block.Scratch;
import io.howdah.bytes.ByteSink;
import io.howdah.count.Counts;
import io.howdah.exchange.BlockExchange;
import io.howdah.exchange.BlockKeys;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
import io.howdah.exchange.MapSide;
import io.howdah.exchange.ReduceSide;
import io.howdah.execution.Dataflow;
import io.howdah.execution.Tables;
import io.howdah.json.Json;
import io.howdah.logical.Feed;
import io.howdah.logical.ScanNode;
import io.howdah.logical.StagePlan;
import io.howdah.operator.ExchangeOperator;
import io.howdah.operator.Strategy;
import io.howdah.operator.Task;
import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One stage's tasks, run in turn on this thread, with a sorted map for a shuffle. */
final class MemoryJob {
  /** Reads part of what a scan names. */
  @FunctionalInterface
  interface Reader {
    void read(ScanNode scan, Split split, int capacity, BatchSink out, Counts counts)
        throws IOException;
  }

  @FunctionalInterface
  private interface TaskBody {
    void run(Dataflow dataflow, Task task) throws IOException;
  }

  private final StagePlan stage;
  private final Setup setup;
  private final Reader reader;
  private final File spills;
  private final @Nullable ExchangeOperator operator;
  private final Counts counts = new Counts();
  private long shuffledBytes;

  MemoryJob(StagePlan stage, Setup setup, Reader reader, File spills) {
    this.stage = stage;
    this.setup = setup;
    this.reader = reader;
    this.spills = spills;
    operator = new Dataflow(stage).operator();
  }

  Strategy choose(Map<String, Strategy> earlier) throws IOException {
    return operator == null
        ? new Strategy(Strategy.Mode.MAP_ONLY, "")
        : operator.choose(new HandMadeContext(setup, this, earlier));
  }

  boolean hasOneKey() {
    return requireNonNull(operator).hasOneKey();
  }

  Counts counts() {
    return counts;
  }

  long shuffledBytes() {
    return shuffledBytes;
  }

  /** Shows every keyed entry of a feed. */
  void sample(Feed feed, EntrySink observer) throws IOException {
    Dataflow dataflow = new Dataflow(stage, setup.batchRows);
    Scratch scratch = new Scratch(Long.MAX_VALUE, spills, false, () -> {});
    Task task = new Task(new Strategy(Strategy.Mode.SHUFFLE, ""), scratch, new Counts(), 0);
    Exchange keyed =
        Exchange.direct(
            lane -> lane == Lane.HELD || lane == Lane.STREAMED ? observer : entry -> {});
    MapSide mapSide = dataflow.mapSide(feed, keyed, task);
    for (Map.Entry<ScanNode, BatchSink> scan : dataflow.into(feed, mapSide, task).entrySet()) {
      reader.read(scan.getKey(), Split.WHOLE, dataflow.capacity(), scan.getValue(), new Counts());
    }
    mapSide.finish();
  }

  /** The results get the rows in the order of the part files. */
  void run(Strategy strategy, BatchSink results) throws IOException {
    int maps =
        switch (strategy.mode()) {
          case SKIPPED -> 0;
          case ONE_TASK -> 1;
          case IN_MEMORY -> strategy.shares();
          default -> setup.maps;
        };
    if (strategy.mode() == Strategy.Mode.SHUFFLE) {
      reduce(strategy, map(strategy, maps), results);
    } else {
      runTasks(
          maps,
          strategy,
          (dataflow, task) -> dataflow.runAlone(tables(dataflow, maps), results, task));
    }
  }

  /** Gives the blocks by their keys. */
  private NavigableMap<Integer, ByteSink> map(Strategy strategy, int maps) throws IOException {
    NavigableMap<Integer, ByteSink> blocks = new TreeMap<>();
    BlockExchange.Sink shuffle =
        (key, block) -> {
          shuffledBytes += block.size();
          blocks
              .computeIfAbsent(key, unused -> new ByteSink())
              .put(block.buffer(), 0, block.size());
        };
    runTasks(
        maps,
        strategy,
        (dataflow, task) -> {
          BlockExchange exchange =
              new BlockExchange(
                  strategy.reducers(), strategy.bucketsPerReducer(), setup.memory, shuffle);
          dataflow.map(tables(dataflow, maps), exchange, task);
          exchange.flush();
        });
    return blocks;
  }

  private void reduce(Strategy strategy, NavigableMap<Integer, ByteSink> blocks, BatchSink results)
      throws IOException {
    int buckets = strategy.bucketsPerReducer();
    runTasks(
        strategy.reducers(),
        strategy,
        (dataflow, task) -> {
          ReduceSide reduceSide = dataflow.reduceSide(results, task);
          for (int bucket = task.number() * buckets;
              bucket < (task.number() + 1) * buckets;
              bucket++) {
            for (Map.Entry<Integer, ByteSink> block :
                blocks.subMap(BlockKeys.count(bucket), BlockKeys.count(bucket + 1)).entrySet()) {
              Entry.forEachIn(block.getValue(), reduceSide.lane(BlockKeys.lane(block.getKey())));
            }
            reduceSide.endBucket();
          }
          reduceSide.finish();
        });
  }

  private void runTasks(int tasks, Strategy strategy, TaskBody body) throws IOException {
    for (int number = 0; number < tasks; number++) {
      try (Scratch scratch = new Scratch(setup.memory, spills, false, () -> {})) {
        Task task = new Task(strategy, scratch, new Counts(), number);
        body.run(new Dataflow(stage, setup.batchRows), task);
        counts.addTask(Json.parse(task.counts().toJson().toString()));
      }
    }
  }

  private Tables tables(Dataflow dataflow, int maps) {
    return new Tables() {
      @Override
      public void readSplit(ScanNode scan, BatchSink out, Task task) throws IOException {
        reader.read(scan, new Split(task.number(), maps), dataflow.capacity(), out, task.counts());
      }

      @Override
      public void readWhole(ScanNode scan, BatchSink out, Task task) throws IOException {
        reader.read(scan, Split.WHOLE, dataflow.capacity(), out, task.counts());
      }
    };
  }
}
