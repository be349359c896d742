package io.howdah.fs;

import static java.util.Objects.requireNonNull;

import io.howdah.error.RunException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Recognises tables whose log says which files count. Their folders also hold rows that were
 * deleted, superseded or never committed.
 */
public final class TransactionalTables {
  private static final String ICEBERG_FOLDER = "metadata";

  /** The entries of a table's root that give it away. */
  static final List<String> MARKERS =
      Arrays.asList("_delta_log", ".hoodie", "_spark_metadata", ICEBERG_FOLDER);

  private static final Pattern ICEBERG_FILE = Pattern.compile(".*\\.metadata\\.json(\\.gz)?");
  private static final Pattern HIVE_FOLDER =
      Pattern.compile("(base_-?\\d+|(delete_)?delta_\\d+_\\d+)(_\\d+)?(_v\\d+)?");

  /** Hive pads its numbers to seven digits, unlike someone who keeps data under base_2024. */
  private static final Pattern HIVE_NUMBER = Pattern.compile("\\D+_(\\d{7}(_.*)?|-\\d+.*)");

  private TransactionalTables() {}

  /** The kind of table that a hidden entry of this name belongs to, or null. */
  public static @Nullable String markedBy(String name) {
    if (name.equals("_delta_log")) {
      return "Delta Lake";
    }
    if (name.equals(".hoodie") || name.startsWith(".hoodie_partition_metadata")) {
      return "Hudi";
    }
    return name.equals("_spark_metadata") ? "Spark Structured Streaming" : null;
  }

  /** Refuses the folder that holds the entry, if that marks it as such a table. */
  static void refuseParentOf(FileSystem fileSystem, FileStatus entry) throws IOException {
    Path path = entry.getPath();
    String kind = markedBy(path.getName());
    if (entry.isDirectory() && HIVE_FOLDER.matcher(path.getName()).matches()) {
      kind = "Hive";
    } else if (entry.isDirectory() && isIcebergMetadata(fileSystem, path)) {
      kind = "Iceberg";
    }
    if (kind != null) {
      throw refusal(kind, path);
    }
  }

  /** Refuses a path that leads through this folder, if that is one transaction's. */
  static void refuseTransaction(Path folder) {
    String name = folder.getName();
    if (HIVE_FOLDER.matcher(name).matches() && HIVE_NUMBER.matcher(name).matches()) {
      throw refusal("Hive", folder);
    }
  }

  private static boolean isIcebergMetadata(FileSystem fileSystem, Path folder) throws IOException {
    return folder.getName().equals(ICEBERG_FOLDER)
        && SmallFiles.list(fileSystem, folder).stream()
            .anyMatch(file -> ICEBERG_FILE.matcher(file.getPath().getName()).matches());
  }

  private static RunException refusal(String kind, Path marker) {
    return new RunException(
        HadoopPaths.shown(requireNonNull(marker.getParent()))
            + " holds a transactional table of "
            + kind
            + ", as "
            + marker.getName()
            + " shows; the files in and below it are not its rows"
            + "\n  fix: export it with INSERT OVERWRITE DIRECTORY 'folder' SELECT * FROM table,"
            + " and read that folder with format: hive");
  }
}
