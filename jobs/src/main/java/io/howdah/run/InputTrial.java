package io.howdah.run;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.expression.tree.Expression;
import io.howdah.format.SliceReader;
import io.howdah.job.stage.Engine;
import io.howdah.job.stage.Packing;
import io.howdah.job.stage.Part;
import io.howdah.job.stage.RunTables;
import io.howdah.job.strategy.Sizing;
import io.howdah.logical.ScanNode;
import io.howdah.logical.rule.Trial;
import io.howdah.operator.Threads;
import io.howdah.operator.rowwise.TrialSink;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tries expressions on an input that is no larger than a held side may be. */
final class InputTrial implements Trial {
  private final RunTables tables;
  private final Map<List<String>, Boolean> known = new HashMap<>();

  InputTrial(RunTables tables) {
    this.tables = tables;
  }

  /** One that reads nothing, and takes every row to be good that a real one would read. */
  static Trial hopeful(RunTables tables) {
    InputTrial real = new InputTrial(tables);
    return (scan, expressions) -> real.isAffordable(scan);
  }

  @Override
  public boolean passes(ScanNode scan, List<Expression> expressions) {
    return known.computeIfAbsent(
        expressions.stream().map(Expression::signature).collect(toList()),
        unused -> isAffordable(scan) && isGood(scan, expressions));
  }

  private boolean isAffordable(ScanNode scan) {
    try {
      return tables.inputOf(scan) != null
          && Packing.weight(files(scan))
              <= new Sizing(tables.configuration, false).mostBytesReread();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Part> files(ScanNode scan) throws IOException {
    return tables.files(singletonList(scan), unused -> 0);
  }

  private boolean isGood(ScanNode scan, List<Expression> expressions) {
    int threads = Engine.tasksPerJvm(tables.configuration);
    try {
      List<List<Part>> shares =
          Packing.pack(files(scan), Packing.weight(files(scan)) / threads + 1);
      int capacity = capacity(scan, expressions);
      return !Threads.map(
              threads,
              thread -> {
                TrialSink sink = new TrialSink(scan.output(), expressions, capacity);
                for (int share = thread; share < shares.size(); share += threads) {
                  read(scan, shares.get(share), capacity, sink);
                }
                return sink.foundBadRow();
              })
          .contains(true);
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      // A trial decides nothing but speed. A task that meets the same trouble reports it.
      return false;
    }
  }

  private void read(ScanNode scan, List<Part> parts, int capacity, TrialSink sink)
      throws IOException {
    for (Part part : parts) {
      try (SliceReader reader =
          tables.open(scan, part.slice, capacity, reject -> {}, true, () -> {})) {
        boolean more = true;
        while (more && !sink.foundBadRow()) {
          more = reader.next(sink);
        }
      }
    }
  }

  private static int capacity(ScanNode scan, List<Expression> expressions) {
    return Batch.capacityFor(
        scan.output().size() + expressions.stream().mapToLong(Expression::size).sum());
  }
}
