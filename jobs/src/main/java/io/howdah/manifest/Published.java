package io.howdah.manifest;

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
  private final Schema columns;
  private final Set<String> dataFiles = new TreeSet<>();

  private Published(Manifest manifest) {
    this.manifest = manifest;
    columns = Schema.untyped(manifest.table().columnNames());
    dataFiles.addAll(manifest.files());
    dataFiles.removeIf(Glob::isHidden);
  }

  /** Null when the folder has no manifest. */
  public static @Nullable Published in(FileSystem fileSystem, Path folder) throws IOException {
    Manifest manifest = Manifest.readFrom(fileSystem, folder);
    return manifest == null ? null : new Published(manifest);
  }

  public String format() {
    return manifest.table().format();
  }

  public Json settings() {
    return manifest.table().settings();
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
