package io.howdah.tally;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import io.howdah.table.BlockFile;
import io.howdah.table.Reject;
import io.howdah.table.RowWriter;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** The rejects of one task, in files that are committed with its rows. */
public final class RejectLog implements Closeable {
  static final Schema SCHEMA = Schema.untyped(Arrays.asList("file", "offset", "reason", "text"));

  private final Configuration configuration;
  private final Path taskFolder;
  private final String task;
  private final Map<String, RowWriter> files = new HashMap<>();

  public RejectLog(Configuration configuration, Path taskFolder, String task) {
    this.configuration = configuration;
    this.taskFolder = taskFolder;
    this.task = task;
  }

  static Path folder(Path jobFolder, Input input) {
    return new Path(jobFolder, "rejects/" + input.name());
  }

  static RunException tooMany(Input input, Row reject) {
    return new RunException(
        "input "
            + input.name()
            + " has more than "
            + input.badRows()
            + " bad rows. One is in "
            + reject.text(0)
            + " at byte "
            + reject.text(1)
            + ": "
            + reject.text(2)
            + "\n  row: "
            + Hints.quote(String.valueOf(reject.text(3)))
            + "\n  fix: correct the data, or raise bad-rows: "
            + input.badRows());
  }

  /** Sets a row aside, and fails at once if this task alone has met too many. */
  public void add(Input input, Reject reject, long metSoFar) throws IOException {
    Row row =
        Row.of(reject.file(), String.valueOf(reject.offset()), reject.reason(), reject.text());
    if (metSoFar > input.badRows()) {
      throw tooMany(input, row);
    }
    RowWriter file = files.get(input.name());
    if (file == null) {
      file = BlockFile.create(configuration, new Path(folder(taskFolder, input), task));
      files.put(input.name(), file);
    }
    file.accept(row);
  }

  @Override
  public void close() throws IOException {
    for (RowWriter file : files.values()) {
      file.close();
    }
  }
}
