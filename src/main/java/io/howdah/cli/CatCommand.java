package io.howdah.cli;

import io.howdah.entry.Command;
import io.howdah.entry.Invocation;
import io.howdah.json.Json;
import io.howdah.report.FolderRows;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.text.CsvWriter;
import java.io.IOException;
import java.io.PrintStream;
import org.apache.hadoop.conf.Configuration;

/** {@code howdah cat}. */
final class CatCommand implements Command {
  @Override
  public String name() {
    return "cat";
  }

  @Override
  public String summary() {
    return "Print an output, local or on HDFS, as one CSV with one header.";
  }

  @Override
  public String operands() {
    return "DIR";
  }

  @Override
  public String example() {
    return "out/enriched";
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Configuration configuration = LocalRuns.configuration();
    invocation.pairs("D").forEach(configuration::set);
    FolderRows rows =
        new FolderRows(
            configuration, LocalRuns.locate(invocation.operands(1, 1).get(0), configuration));
    PrintStream out = invocation.out();
    CsvWriter csv = invocation.json() ? null : CsvWriter.standard(rows.schema(), out);
    RowSink sink = csv == null ? row -> out.println(asJson(rows.schema(), row)) : csv;
    long[] printed = {0};
    // A reader such as head may close the pipe long before the end.
    rows.forEachWhile(sink, () -> ++printed[0] % 10_000 != 0 || !out.checkError());
    if (csv != null) {
      csv.flush();
    }
    return out.checkError() ? 1 : 0;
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
