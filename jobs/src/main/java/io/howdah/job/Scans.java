package io.howdah.job;

import io.howdah.operator.Feed;
import io.howdah.operator.Task;
import io.howdah.row.RowSink;
import io.howdah.tally.RejectLog;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads parts of any of a stage's tables, with one sink for each feed and one scan for each table.
 */
final class Scans {
  private final BoundStage stage;
  private final Function<Feed, RowSink> newSink;
  private final Task task;
  private final @Nullable RejectLog log;
  private final Map<Feed, RowSink> sinks = new EnumMap<>(Feed.class);
  private final Map<String, Scan> scans = new HashMap<>();

  Scans(BoundStage stage, Function<Feed, RowSink> newSink, Task task, @Nullable RejectLog log) {
    this.stage = stage;
    this.newSink = newSink;
    this.task = task;
    this.log = log;
  }

  void read(Part part, Scan.Progress progress) throws IOException {
    RowSink sink = sinks.computeIfAbsent(part.feed, newSink);
    scans
        .computeIfAbsent(
            part.feed.name() + part.position, unused -> new Scan(stage, part, sink, task, log))
        .read(part, progress);
  }
}
