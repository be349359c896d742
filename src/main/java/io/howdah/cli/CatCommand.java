package io.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.batch.Batch;
import io.howdah.batch.TextVector;
import io.howdah.command.Invocation;
import io.howdah.csv.CsvWriter;
import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.report.FolderRows;
import io.howdah.table.PathResolver;
import io.howdah.type.Schema;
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
    if (invocation.json()) {
      rows.forEachWhile(batch -> printAsJson(rows.schema(), batch, out), () -> true);
    } else {
      CsvWriter csv = CsvWriter.standard(rows.schema(), out);
      rows.forEachWhile(csv, () -> true);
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
  private static void printAsJson(Schema schema, Batch batch, OutputStream out) throws IOException {
    for (int i = 0; i < batch.rows().size(); i++) {
      Json json = new Json();
      for (int field = 0; field < schema.width(); field++) {
        json.put(
            schema.column(field).name(),
            ((TextVector) batch.column(field)).text(batch.rows().row(i)));
      }
      out.write((json + "\n").getBytes(UTF_8));
    }
  }
}
