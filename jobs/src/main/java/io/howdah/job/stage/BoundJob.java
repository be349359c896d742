package io.howdah.job.stage;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.execution.Dataflow;
import io.howdah.execution.JobPlan;
import io.howdah.format.DataFile;
import io.howdah.logical.ScanNode;
import io.howdah.operator.Strategy;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A job's plan with the tables that it reads. */
public final class BoundJob {
  public final RunTables tables;
  public final JobPlan plan;
  public final Dataflow dataflow;

  public BoundJob(RunTables tables, JobPlan plan) {
    this.tables = tables;
    this.plan = plan;
    dataflow = new Dataflow(plan, Batch.MOST_ROWS);
  }

  /** The files that are shared out among the map tasks. */
  public List<Part> splitFiles() throws IOException {
    return files(dataflow.splitScans());
  }

  public List<DataFile> filesRead() throws IOException {
    return Stream.concat(files(dataflow.wholeScans()).stream(), splitFiles().stream())
        .map(part -> part.slice.file())
        .collect(toList());
  }

  public List<Part> files(List<ScanNode> scans) throws IOException {
    return plan.strategy.mode() == Strategy.Mode.SKIPPED
        ? emptyList()
        : tables.files(scans, dataflow::position);
  }
}
