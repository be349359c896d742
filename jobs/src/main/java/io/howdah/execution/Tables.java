package io.howdah.execution;

import io.howdah.batch.BatchSink;
import io.howdah.logical.ScanNode;
import io.howdah.operator.Task;
import java.io.IOException;

/** The rows that a task reads. */
public interface Tables {
  /** Reads this task's split of a scan's table. */
  void readSplit(ScanNode scan, BatchSink out, Task task) throws IOException;

  /** Reads all of a table that every task reads. */
  void readWhole(ScanNode scan, BatchSink out, Task task) throws IOException;
}
