package io.howdah.account;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.operator.Strategy;
import java.util.List;

/** The part of a run's report that says what each job took. */
final class JobTable {
  private JobTable() {}

  /** Empty for the stages of a manifest that has no costs. */
  static String of(List<StageReport> stages) {
    TextTable table =
        new TextTable("", "rows out", "read", "written", "time", "").alignRight(1, 2, 3, 4);
    List<StageReport> jobs = stages.stream().filter(JobTable::hadJob).collect(toList());
    for (StageReport job : jobs) {
      List<StageReport> taken =
          stages.stream().filter(stage -> job.name.equals(stage.takenBy())).collect(toList());
      List<String> names = taken.stream().map(stage -> stage.name).collect(toList());
      StageReport last = taken.isEmpty() ? job : taken.get(taken.size() - 1);
      StageReport.Cost cost = requireNonNull(job.cost());
      table.add(
          "job " + job.name,
          RowCounts.number(requireNonNull(last.rows())),
          Hints.size(cost.bytesRead),
          Hints.size(cost.bytesWritten),
          cost.time(),
          names.isEmpty() ? "" : "takes on " + Hints.list(names));
    }
    return jobs.isEmpty() ? "" : "\n" + table;
  }

  private static boolean hadJob(StageReport stage) {
    return stage.cost() != null && !stage.strategy.equals(Strategy.Mode.SKIPPED.toString());
  }
}
