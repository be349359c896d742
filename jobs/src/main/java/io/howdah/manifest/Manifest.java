package io.howdah.manifest;

import static java.util.Objects.requireNonNull;

import io.howdah.error.RunException;
import io.howdah.fs.SmallFiles;
import io.howdah.json.Json;
import io.howdah.step.Origin;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** {@code _howdah.json}: who wrote an output folder, from what, and how to read it. */
public final class Manifest {
  public static final String FILE_NAME = "_howdah.json";

  /** The folder of an output that holds its inputs' bad rows. */
  public static final String REJECTS = "_rejects";

  private static final int VERSION = 2;

  /** Periods are named in local time, and files' times are in UTC. */
  private static final Duration LEAD_OF_ANY_ZONE = Duration.ofDays(1);

  private final Json json;

  private final Map<String, @Nullable Fingerprint> files = new LinkedHashMap<>();

  private Manifest(Json json) {
    this.json = json;
    if (json.number("version") == 1) {
      json.texts("files").forEach(name -> files.put(name, null));
    } else {
      json.objects("files")
          .forEach(file -> files.put(file.text("name"), Fingerprint.fromJson(file)));
    }
  }

  /**
   * The manifest of a folder about to be published.
   *
   * @param format the table's format, as its writer gives it
   * @param files the folder's own files, relative to it, but for this one and {@code _SUCCESS}
   * @param provenance the run's parameters, input files and rows per step
   */
  public static Manifest of(
      String pipeline,
      @Nullable String period,
      String run,
      Json format,
      Map<String, Fingerprint> files,
      Json provenance) {
    List<Json> entries = new ArrayList<>();
    files.forEach((name, file) -> entries.add(file.addTo(new Json().put("name", name))));
    return new Manifest(
        new Json()
            .put("version", VERSION)
            .put("pipeline", pipeline)
            .put("period", period)
            .put("run", run)
            .put("table", format)
            .put("files", entries)
            .put("provenance", provenance));
  }

  /**
   * Whether it is one input's file of rejects. Its name starts with an underscore too, because
   * Impala does not look at the folder's.
   */
  public static boolean holdsRejects(Path file) {
    return file.getName().matches("_.+\\.csv")
        && requireNonNull(file.getParent()).getName().equals(REJECTS);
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
      Json json = Json.parse(text);
      long version = json.number("version");
      if (version > VERSION) {
        throw new RunException(
            file
                + " has format version "
                + version
                + ", from a newer Howdah.\n  fix: upgrade Howdah");
      }
      return new Manifest(json);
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

  /**
   * Its period, if that is later than the given one and had begun when it was written. Periods'
   * names sort as their times do.
   */
  public @Nullable String periodAfter(@Nullable String other) {
    String period = period();
    boolean later = period != null && other != null && period.compareTo(other) > 0;
    return later && !wasWrittenAheadOf(requireNonNull(period)) ? period : null;
  }

  /** A trial or a mistyped year must not hold back every real period until that date. */
  private boolean wasWrittenAheadOf(String period) {
    return files.values().stream()
        .filter(Objects::nonNull)
        .map(file -> file.modified().plus(LEAD_OF_ANY_ZONE).toString())
        .anyMatch(written -> written.compareTo(period) < 0);
  }

  public String run() {
    return json.text("run");
  }

  public Json format() {
    return json.object("table");
  }

  public Set<String> files() {
    return Collections.unmodifiableSet(files.keySet());
  }

  /** Null for a file that is not listed, and for all those of version 1. */
  public @Nullable Fingerprint fingerprint(String file) {
    return files.get(file);
  }

  /** The tables that the provenance names: the inputs, the outputs and those with steps. */
  public Set<String> tables() {
    Json provenance = provenance();
    Set<String> tables = new TreeSet<>(provenance.object("inputs").keys());
    tables.addAll(provenance.object("outputs").keys());
    provenance.objects("steps").forEach(step -> tables.add(Origin.tableOf(step.text("id"))));
    return tables;
  }

  public Json provenance() {
    return json.object("provenance");
  }
}
