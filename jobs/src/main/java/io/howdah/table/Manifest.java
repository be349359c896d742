package io.howdah.table;

import io.howdah.error.RunException;
import io.howdah.json.Json;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** {@code _howdah.json}: who wrote an output folder, from what, and how to read it. */
public final class Manifest {
  public static final String FILE_NAME = "_howdah.json";
  private static final int VERSION = 1;

  private final Json json;

  private Manifest(Json json) {
    this.json = json;
  }

  /**
   * The manifest of a folder about to be published.
   *
   * @param format the table's format, as {@link TableOutput#describe} gives it
   * @param files the folder's own files, relative to it, but for this one and {@code _SUCCESS}
   * @param provenance the run's parameters, input files and rows per step
   */
  public static Manifest of(
      String pipeline,
      @Nullable String period,
      String run,
      Json format,
      List<String> files,
      Json provenance) {
    return new Manifest(
        new Json()
            .put("version", VERSION)
            .put("pipeline", pipeline)
            .put("period", period)
            .put("run", run)
            .put("table", format)
            .put("files", files)
            .put("provenance", provenance));
  }

  /** The folder's manifest, or null when it has none. */
  public static @Nullable Manifest readFrom(FileSystem fileSystem, Path folder) throws IOException {
    Path file = new Path(folder, FILE_NAME);
    if (!fileSystem.exists(file)) {
      return null;
    }
    return parse(SmallFiles.read(fileSystem, file), file);
  }

  /** The manifest that the given file's text holds. */
  public static Manifest parse(String text, Path file) {
    try {
      Manifest manifest = new Manifest(Json.parse(text));
      long version = manifest.json.number("version");
      if (version > VERSION) {
        throw new RunException(
            file
                + " has format version "
                + version
                + ", from a newer Howdah.\n  fix: upgrade Howdah");
      }
      return manifest;
    } catch (IOException | IllegalArgumentException e) {
      throw new RunException(
          file + " is damaged: " + e.getMessage() + "\n  fix: restore or remove it", e);
    }
  }

  public void writeTo(FileSystem fileSystem, Path folder) throws IOException {
    SmallFiles.write(fileSystem, new Path(folder, FILE_NAME), text());
  }

  /** The content of its file. */
  public String text() {
    return json.pretty() + "\n";
  }

  public String pipeline() {
    return json.text("pipeline");
  }

  public @Nullable String period() {
    return json.textOrNull("period");
  }

  public String run() {
    return json.text("run");
  }

  public Json format() {
    return json.object("table");
  }

  public List<String> files() {
    return json.texts("files");
  }

  public Json provenance() {
    return json.object("provenance");
  }
}
