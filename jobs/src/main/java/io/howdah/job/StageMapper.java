package io.howdah.job;

import io.howdah.operator.BlockExchange;
import io.howdah.operator.DiskShuffle;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.MapSide;
import io.howdah.operator.ReduceSide;
import io.howdah.operator.Strategy;
import io.howdah.operator.Task;
import io.howdah.operator.bind.BoundWork;
import io.howdah.operator.graph.GraphWalk;
import io.howdah.operator.graph.WalkOperator;
import io.howdah.row.RowSink;
import io.howdah.shuffle.Block;
import io.howdah.shuffle.BlockShuffle;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** The map task of every stage. The launch's strategy says where its rows go. */
public final class StageMapper extends Mapper<NullWritable, NullWritable, IntWritable, Block> {
  @Override
  public void run(Context context) throws IOException, InterruptedException {
    StageTask.run(context, task -> new Mapping(task, context).run());
  }

  private static final class Mapping {
    private final StageTask host;
    private final Task task;
    private final BoundWork work;
    private final Mapper<NullWritable, NullWritable, IntWritable, Block>.Context context;
    private final StageSplit split;
    private final List<MapSide> mapSides = new ArrayList<>();

    Mapping(
        StageTask host, Mapper<NullWritable, NullWritable, IntWritable, Block>.Context context) {
      this.host = host;
      this.context = context;
      task = host.task;
      work = host.stage.work;
      split = (StageSplit) context.getInputSplit();
    }

    void run() throws IOException {
      Strategy.Mode mode = task.strategy().mode();
      if (!work.shuffles()) {
        RowSink results = host.results();
        readSplit(feed -> results);
      } else if (mode == Strategy.Mode.SHUFFLE) {
        shuffle();
      } else if (mode == Strategy.Mode.ONE_TASK) {
        shuffleOnDisk();
      } else if (mode == Strategy.Mode.IN_MEMORY) {
        walkGraph();
      } else {
        reduceHere();
      }
    }

    private void shuffle() throws IOException {
      BlockExchange exchange = BlockShuffle.sending(context, task);
      mapSplit(exchange);
      exchange.flush();
    }

    private void shuffleOnDisk() throws IOException {
      DiskShuffle shuffle = new DiskShuffle(task.strategy().bucketsPerReducer(), task.scratch());
      mapSplit(shuffle.exchange());
      shuffle.drainTo(host.reduceSide());
    }

    private void reduceHere() throws IOException {
      ReduceSide reduceSide = host.reduceSide();
      Exchange exchange = Exchange.direct(reduceSide::lane);
      if (task.strategy().mode() == Strategy.Mode.MAP_SIDE) {
        Feed held = task.strategy().heldSide();
        readWhole(held, reader -> mapSide(held, exchange, reader));
      }
      mapSplit(exchange);
      reduceSide.endBucket();
      reduceSide.finish();
    }

    private void walkGraph() throws IOException {
      GraphWalk graph = ((WalkOperator) work.operator()).inMemory(split.number(), task);
      readWhole(
          Feed.LEFT, reader -> work.entering(Feed.LEFT, graph.edges(reader), reader.counts()));
      graph.walk(work.leaving(host.results(), task));
    }

    private void mapSplit(Exchange exchange) throws IOException {
      readSplit(feed -> mapSide(feed, exchange, task));
      finishMapSides();
    }

    private RowSink mapSide(Feed feed, Exchange exchange, Task reader) {
      MapSide mapSide = work.operator().mapSide(feed, exchange, reader);
      mapSides.add(mapSide);
      return work.entering(feed, mapSide, reader.counts());
    }

    private void finishMapSides() throws IOException {
      for (MapSide mapSide : mapSides) {
        mapSide.finish();
      }
      mapSides.clear();
    }

    private void readSplit(Function<Feed, RowSink> sinks) throws IOException {
      Scans scans = new Scans(host.stage, sinks, task, host.rejects);
      long done = 0;
      for (Part part : split.parts()) {
        long before = done;
        scans.read(part, bytes -> report(before + bytes));
        done += part.slice.length();
      }
    }

    /** Hadoop asks how far a split is only when a record is taken from it. */
    private void report(long bytes) throws IOException {
      split.reached(bytes);
      try {
        context.nextKeyValue();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("Interrupted while reading");
      }
    }

    /** Reads a feed that every task reads. Only the first counts its rows and logs its rejects. */
    private void readWhole(Feed feed, Function<Task, RowSink> sink) throws IOException {
      boolean first = split.number() == 0;
      Task reader = first ? task : task.uncounted();
      Scans scans =
          new Scans(host.stage, unused -> sink.apply(reader), reader, first ? host.rejects : null);
      for (Part part : host.stage.files(feed)) {
        scans.read(part, bytes -> {});
      }
      finishMapSides();
    }
  }
}
