package io.howdah.publish;

import static io.howdah.publish.Locations.child;

import io.howdah.json.Json;
import io.howdah.publish.Storage.Kind;
import io.howdah.table.Manifest;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Makes a staged folder what readers will see: adds its manifest, flag and permissions. */
final class Sealer {
  /** The provenance's list of the last runs whose results lay at the path, newest first. */
  private static final String REPLACES = "replaces";

  private static final int MOST_REPLACED = 20;

  private final WorkFolder work;
  private final Storage storage;
  private final Identity writer;
  private final Path scratch;

  Sealer(WorkFolder work, Identity writer, Attempt attempt) {
    this.work = work;
    this.storage = work.storage;
    this.writer = writer;
    this.scratch = attempt.record();
  }

  /**
   * The manifest's run and those before it, by which a late replay learns that it had published.
   */
  static List<String> lineage(@Nullable Manifest manifest) {
    List<String> runs = new ArrayList<>();
    if (manifest != null) {
      runs.add(manifest.run());
      runs.addAll(manifest.provenance().texts(REPLACES));
    }
    return runs.subList(0, Math.min(runs.size(), MOST_REPLACED));
  }

  void seal(StagedOutput output, Path folder, Path target, Json provenance) throws IOException {
    if (storage.kind(folder) != Kind.FOLDER) {
      throw new FileNotFoundException(Locations.shown(folder) + " is gone");
    }
    boolean replacing = settledKind(target) != Kind.ABSENT;
    Manifest old = Occupant.of(storage, target, writer, output.destination().dated()).manifest;
    Json history = provenance.copy().put(REPLACES, lineage(old));
    List<String> files = new ArrayList<>();
    List<String> folders = new ArrayList<>();
    collect(folder, "", files, folders);
    files.removeAll(Arrays.asList(Manifest.FILE_NAME, Occupant.SUCCESS));
    Manifest manifest =
        Manifest.of(writer.pipeline, writer.period, writer.run, output.format(), files, history);
    work.writeWhole(child(folder, Manifest.FILE_NAME), manifest.text(), scratch);
    work.writeWhole(child(folder, Occupant.SUCCESS), "", scratch);
    Collections.addAll(files, Manifest.FILE_NAME, Occupant.SUCCESS);
    if (replacing) {
      // The old result is about to be deleted, so the new one must not be in memory alone.
      for (String file : files) {
        storage.sync(child(folder, file));
      }
    }
    inherit(target, Kind.FOLDER, folder, folders);
    inherit(child(target, Manifest.FILE_NAME), Kind.FILE, folder, files);
  }

  /** Does not take the gap in another run's swap for a path that was never published. */
  private Kind settledKind(Path path) throws IOException {
    Kind kind = storage.kind(path);
    if (kind != Kind.ABSENT) {
      return kind;
    }
    CommitRecord.rollForward(work, writer.pipeline);
    return storage.kind(path);
  }

  private void collect(Path root, String prefix, List<String> files, List<String> folders)
      throws IOException {
    folders.add(prefix);
    for (Map.Entry<String, Kind> entry : storage.list(child(root, prefix)).entrySet()) {
      if (entry.getValue() == Kind.FOLDER) {
        collect(root, prefix + entry.getKey() + "/", files, folders);
      } else {
        files.add(prefix + entry.getKey());
      }
    }
  }

  /** Gives entries of the new folder the access of a model in the old one, if that has one. */
  private void inherit(Path model, Kind kind, Path folder, List<String> names) throws IOException {
    for (Tries tries = new Tries("read", model); settledKind(model) == kind; tries.next()) {
      try {
        for (String name : names) {
          storage.copyAccess(model, child(folder, name));
        }
        return;
      } catch (FileNotFoundException | NoSuchFileException swappedMeanwhile) {
        CommitRecord.rollForward(work, writer.pipeline);
      } catch (IOException e) {
        throw new IOException(
            "Cannot keep the group and permissions of " + Locations.shown(model) + ": " + e, e);
      }
    }
  }
}
