package io.howdah.publish;

import static io.howdah.publish.storage.Locations.child;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.manifest.Manifest;
import io.howdah.publish.storage.Locations;
import io.howdah.publish.storage.Storage;
import io.howdah.publish.storage.Storage.Kind;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/** Passes what was set on an old result to the one that replaces it, and never widens access. */
final class Inheritance {
  static final List<String> MARKERS = Arrays.asList(Manifest.FILE_NAME, Occupant.SUCCESS);

  private final Storage storage;
  private final Path old;
  private final Path heir;
  private final List<String> files;
  private final List<String> folders;

  /** The heir's files, without the markers, and its folders are relative to it. */
  Inheritance(Storage storage, Path old, Path heir, List<String> files, List<String> folders) {
    this.storage = storage;
    this.old = old;
    this.heir = heir;
    this.files = files;
    this.folders = folders;
  }

  /** Throws {@link FileNotFoundException} or its NIO twin if the old one is swapped meanwhile. */
  void pass() throws IOException {
    Map<String, Kind> entries = storage.list(old);
    Map<List<Path>, List<Path>> heirs = new LinkedHashMap<>();
    // Any new part may hold rows of any old one.
    List<String> parts = oldParts(entries);
    add(heirs, parts, files);
    for (String marker : MARKERS) {
      add(
          heirs,
          entries.get(marker) == Kind.FILE ? singletonList(marker) : parts,
          singletonList(marker));
    }
    for (String folder : folders) {
      add(
          heirs,
          singletonList(storage.kind(child(old, folder)) == Kind.FOLDER ? folder : ""),
          singletonList(folder));
    }
    storage.copyAccess(heirs);
    storage.copyPolicies(old, old.getParent(), heir);
    storage.copyQuota(old, heir);
    if (entries.isEmpty() && storage.exists(child(old, Manifest.FILE_NAME))) {
      throw new FileNotFoundException(Locations.shown(old) + " was listed during a swap");
    }
  }

  private static List<String> oldParts(Map<String, Kind> entries) {
    List<String> parts = new ArrayList<>(entries.keySet());
    parts.removeIf(Leftovers::isLeftover);
    parts.add(Manifest.FILE_NAME);
    parts.removeIf(name -> entries.get(name) != Kind.FILE);
    return parts;
  }

  private void add(Map<List<Path>, List<Path>> heirs, List<String> models, List<String> names) {
    if (!models.isEmpty()) {
      heirs.computeIfAbsent(in(old, models), unused -> new ArrayList<>()).addAll(in(heir, names));
    }
  }

  private static List<Path> in(Path folder, List<String> names) {
    return names.stream().map(name -> child(folder, name)).collect(toList());
  }
}
