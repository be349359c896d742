package io.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.entry.Invocation;
import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.report.FolderRows;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.table.PathResolver;
import io.howdah.text.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** {@code howdah cat}. */
final class CatCommand extends ClusterCommand {
  CatCommand() {
    super(
        "cat",
        "Print an output, local or on HDFS, as one CSV with one header.",
        "DIR",
        "out/enriched");
  }

  @Override
  int perform(Invocation invocation) throws IOException {
    Configuration configuration = LocalRuns.configuration();
    invocation.pairs("D").forEach(configuration::set);
    FolderRows rows =
        new FolderRows(configuration, existing(invocation.operands(1, 1).get(0), configuration));
    OutputStream out = invocation.out().data();
    CsvWriter csv = invocation.json() ? null : CsvWriter.standard(rows.schema(), out);
    RowSink sink =
        csv == null ? row -> out.write((asJson(rows.schema(), row) + "\n").getBytes(UTF_8)) : csv;
    rows.forEachWhile(sink, () -> true);
    if (csv != null) {
      csv.flush();
    }
    return 0;
  }

  private static Path existing(String given, Configuration configuration) throws IOException {
    Path folder = LocalRuns.locate(given, configuration);
    if (!folder.getFileSystem(configuration).exists(folder)) {
      boolean triedBoth =
          PathResolver.parse(given).toUri().getScheme() == null
              && !folder.toUri().getScheme().equals("file");
      throw new RunException(
          Hints.quote(given)
              + " does not exist"
              + (triedBoth ? " on this machine, nor as " + folder : "")
              + ".\n  fix: give the folder that the run's report names as published");
    }
    return folder;
  }

  /** A null is left out. */
  private static Json asJson(Schema schema, Row row) {
    Json json = new Json();
    for (int field = 0; field < schema.width(); field++) {
      json.put(schema.column(field).name(), row.text(field));
    }
    return json;
  }
}
