package io.howdah.schedule;

import static io.howdah.schedule.LatestRead.timetableOf;

import io.howdah.period.LatestPeriod;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import io.howdah.pipeline.Series;
import io.howdah.publish.Lineage;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which runs of a bundle wait for which, tried out over more than a year of periods. */
final class WaitGraph {
  /** Long enough for each length of a month, and each clock change. */
  private static final Duration TIME_TRIED = Duration.ofDays(400);

  /** The function gives the writer's last period for which one of the reader's waits. */
  private record Edge(Lineage reader, Lineage writer, Function<Period, Optional<Period>> awaited) {}

  private final List<Edge> edges = new ArrayList<>();

  /** A wait for the periods that a path names. */
  void add(Lineage reader, Lineage writer, Series series) {
    Timetable writing = timetableOf(writer);
    edges.add(
        new Edge(
            reader,
            writer,
            run -> Optional.of(writing.holding(series.lastStart(run))).filter(writing::runs)));
  }

  void add(LatestRead read) {
    edges.add(new Edge(read.reader(), read.writer(), awaitedBy(read)));
  }

  /** Whether some run would wait for a period that waits for that run. */
  boolean deadlocks(LatestRead read) {
    Function<Period, Optional<Period>> awaited = awaitedBy(read);
    return runsAtRisk(read)
        .anyMatch(run -> awaited.apply(run).filter(own -> waitsFor(read, own, run)).isPresent());
  }

  /** Whether some run would not wait for a period that is due, and could be published first. */
  boolean passesOverAFreePeriod(LatestRead read) {
    Timetable writing = timetableOf(read.writer());
    Function<Period, Optional<Period>> awaited = awaitedBy(read);
    Function<Period, Optional<Period>> due = awaitedBy(read.heldBackBy(0));
    return runsAtRisk(read)
        .filter(run -> !awaited.apply(run).equals(due.apply(run)))
        .anyMatch(
            run -> {
              Period next =
                  awaited.apply(run).map(own -> writing.plus(own, 1)).orElseGet(writing::first);
              return !waitsFor(read, next, run);
            });
  }

  private static Function<Period, Optional<Period>> awaitedBy(LatestRead read) {
    LatestPeriod latest = read.period();
    Timetable reading = timetableOf(read.reader());
    return run -> Optional.ofNullable(latest.dueAt(reading.nominalTime(run)));
  }

  /** The reader's runs once all have started; none unless the writer waits for the reader. */
  private Stream<Period> runsAtRisk(LatestRead read) {
    Set<Lineage> upstream = new HashSet<>();
    collectUpstream(read.writer(), upstream);
    if (!upstream.contains(read.reader())) {
      return Stream.empty();
    }
    Instant start =
        upstream.stream()
            .map(LatestRead::timetableOf)
            .map(timetable -> timetable.nominalTime(timetable.first()))
            .max(Comparator.naturalOrder())
            .orElseThrow();
    Timetable reading = timetableOf(read.reader());
    Period end = reading.atNominalTime(start.plus(TIME_TRIED));
    return Stream.iterate(
        reading.atNominalTime(start),
        run -> run.compareTo(end) <= 0 && !reading.isPastEnd(run),
        run -> reading.plus(run, 1));
  }

  private void collectUpstream(Lineage pipeline, Set<Lineage> found) {
    if (found.add(pipeline)) {
      edges.stream()
          .filter(edge -> edge.reader.equals(pipeline))
          .forEach(edge -> collectUpstream(edge.writer, found));
    }
  }

  /** Whether a period of the writer waits, through any others, for this run or a later one. */
  private boolean waitsFor(LatestRead read, Period writers, Period run) {
    Map<Lineage, Period> needed = new HashMap<>(Map.of(read.writer(), writers));
    for (int length = 0; length < edges.size(); length++) {
      Map<Lineage, Period> before = Map.copyOf(needed);
      for (Edge edge : edges) {
        Optional.ofNullable(edge.reader.equals(read.reader()) ? null : needed.get(edge.reader))
            .flatMap(edge.awaited)
            .ifPresent(
                period ->
                    needed.merge(
                        edge.writer, period, BinaryOperator.maxBy(Comparator.naturalOrder())));
      }
      if (needed.equals(before)) {
        break;
      }
    }
    Period readers = needed.get(read.reader());
    return readers != null && readers.compareTo(run) >= 0;
  }
}
