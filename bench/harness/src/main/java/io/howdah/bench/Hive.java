package io.howdah.bench;

import io.howdah.bench.data.DataSet;
import io.howdah.bench.data.StoredTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The command by which Hive writes the rows of a query on Parquet tables, as Parquet. */
final class Hive {
  private static final List<String> OPENED =
      List.of(
          "java.lang",
          "java.net",
          "java.nio",
          "java.util",
          "java.util.regex",
          "java.util.concurrent",
          "java.util.concurrent.atomic");

  private Hive() {}

  /** Hive's own files go beside the output, and are cleaned up with it. */
  static Command writing(Command java, List<StoredTable> tables, String query, Path output)
      throws IOException {
    Path scratch = output.resolveSibling("hive");
    Command command =
        java.opening(OPENED)
            .with(
                "-Dbench.scratch=" + scratch,
                "-Djava.io.tmpdir=" + output.getParent(),
                "-Dderby.stream.error.file=" + output.resolveSibling("derby.log"),
                "io.howdah.bench.hive.HivePeer");
    for (StoredTable table : tables) {
      command = command.with(create(table.name() + " " + table.hiveTypes(), folderOf(table)));
    }
    return command.with(create("result", output) + " as " + query);
  }

  private static String create(String table, Path folder) {
    return "create external table %s stored as parquet location %s"
        .formatted(table, DataSet.literal(folder));
  }

  /** A table's location must be a folder, so a single file is linked into one. */
  private static Path folderOf(StoredTable table) throws IOException {
    if (Files.isDirectory(table.path())) {
      return table.path();
    }
    Path folder = Files.createDirectories(table.path().resolveSibling("hive/" + table.name()));
    Path link = folder.resolve(table.path().getFileName());
    Files.deleteIfExists(link);
    Files.createLink(link, table.path());
    return folder;
  }
}
