package io.howdah.manifest;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.fs.Glob;
import io.howdah.fs.HadoopPaths;
import io.howdah.fs.StoredFile;
import io.howdah.json.Json;
import io.howdah.type.Schema;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The table that a folder's manifest describes. */
public final class Published {
  private final Manifest manifest;
  private final String format;
  private final Json settings;
  private final Schema columns;
  private final Set<String> dataFiles = new TreeSet<>();

  private Published(Manifest manifest) {
    this.manifest = manifest;
    Json table = manifest.format();
    format = table.text("format");
    settings = table.object("settings");
    columns =
        Schema.untyped(
            table.objects("columns").stream().map(column -> column.text("name")).collect(toList()));
    dataFiles.addAll(manifest.files());
    dataFiles.removeIf(Glob::isHidden);
  }

  public static Json describe(String format, Json settings, Schema columns) {
    return new Json()
        .put("format", format)
        .put("settings", settings)
        .put(
            "columns",
            columns.columns().stream()
                .map(
                    column ->
                        new Json().put("name", column.name()).put("type", column.type().toString()))
                .collect(toList()));
  }

  /** Null when the folder has no manifest. */
  public static @Nullable Published in(FileSystem fileSystem, Path folder) throws IOException {
    Manifest manifest = Manifest.readFrom(fileSystem, folder);
    try {
      return manifest == null ? null : new Published(manifest);
    } catch (IllegalArgumentException e) {
      throw new RunException(
          HadoopPaths.shown(new Path(folder, Manifest.FILE_NAME))
              + " is damaged: "
              + e.getMessage()
              + "\n  fix: restore or remove it",
          e);
    }
  }

  public String format() {
    return format;
  }

  public Json settings() {
    return settings;
  }

  public Schema columns() {
    return columns;
  }

  public boolean lists(String name) {
    return dataFiles.contains(name);
  }

  /** Refuses a part file that was cut or changed. */
  public void requireIntact(FileStatus part, StoredFile content) throws IOException {
    Fingerprint fingerprint = manifest.fingerprint(part.getPath().getName());
    String difference = fingerprint == null ? null : fingerprint.difference(part, content);
    if (difference != null) {
      throw disagreement(part.getPath(), difference, "copy or publish it again");
    }
  }

  /** Refuses a folder whose visible entries are not exactly the published files. */
  public void requireExactly(Path folder, Set<String> entries) {
    for (String name : dataFiles) {
      if (!entries.contains(name)) {
        throw disagreement(
            folder, "lacks " + Hints.quote(name) + ", which its manifest lists", "restore it");
      }
    }
    for (String name : entries) {
      if (!lists(name)) {
        throw disagreement(
            folder,
            "holds " + Hints.quote(name) + ", which its manifest does not list",
            "move it away");
      }
    }
  }

  private static RunException disagreement(Path path, String problem, String fix) {
    return new RunException(
        HadoopPaths.shown(path)
            + " "
            + problem
            + "\n  fix: "
            + fix
            + ", or remove "
            + Manifest.FILE_NAME
            + " to read the files as they are");
  }
}
