package io.howdah.table;

import static java.util.Objects.requireNonNull;

import io.howdah.error.RunException;
import io.howdah.step.Input;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds an input's data files: each once, in the order of its paths and then by name. */
final class Listing {
  private static final Pattern HIVE_TRANSACTIONS =
      Pattern.compile("(base_-?\\d+|(delete_)?delta_\\d+_\\d+)(_\\d+)?(_v\\d+)?");
  private static final List<String> TRANSACTION_LOGS = Arrays.asList("_delta_log", ".hoodie");

  private final Map<String, ListedFile> files = new LinkedHashMap<>();
  private final Map<Path, Optional<Published>> manifests = new HashMap<>();

  private Listing() {}

  static List<ListedFile> of(Configuration configuration, Input input, List<InputPath> paths)
      throws IOException {
    Listing listing = new Listing();
    for (InputPath path : paths) {
      FileSystem fileSystem = path.glob().getFileSystem(configuration);
      List<FileStatus> matches = Glob.expand(fileSystem, fileSystem.makeQualified(path.glob()));
      int found = 0;
      for (FileStatus match : matches) {
        found += listing.addMatch(fileSystem, match);
      }
      if (found == 0 && !path.mayBeAbsent()) {
        refuseEmpty(fileSystem, input, path, !matches.isEmpty());
      }
    }
    return new ArrayList<>(listing.files.values());
  }

  /** The files of such a table also hold rows that were deleted or never committed. */
  static void refuseTransactional(Path folder, List<FileStatus> entries) {
    for (FileStatus entry : entries) {
      String name = entry.getPath().getName();
      boolean hive = entry.isDirectory() && HIVE_TRANSACTIONS.matcher(name).matches();
      if (hive || TRANSACTION_LOGS.contains(name)) {
        throw new RunException(
            PathResolver.shown(folder)
                + " is a "
                + (hive ? "Hive" : "Delta Lake or Hudi")
                + " transactional table, as "
                + name
                + " shows; its files are not its rows"
                + "\n  fix: export it with INSERT OVERWRITE DIRECTORY 'folder' SELECT * FROM table,"
                + " and read that folder with format: hive");
      }
    }
  }

  private static void refuseEmpty(
      FileSystem fileSystem, Input input, InputPath path, boolean exists) throws IOException {
    String subject = "input " + input.name() + ": " + path;
    if (!exists && !Glob.isPatternInFolder(fileSystem, path.glob())) {
      throw new RunException(
          subject + " does not exist\n  fix: create it, or correct path: in the input");
    }
    if (!input.allowEmpty()) {
      throw new RunException(
          subject
              + (exists ? " has" : " matches")
              + " no data file; names that start with _ or . are not data"
              + "\n  fix: if that is an empty table, set allow-empty: true");
    }
  }

  /** Gives how many files there are, whether or not an earlier path matched them too. */
  private int addMatch(FileSystem fileSystem, FileStatus match) throws IOException {
    if (match.isDirectory()) {
      return addFolder(fileSystem, match.getPath(), Collections.emptyMap());
    }
    Published published = published(fileSystem, requireNonNull(match.getPath().getParent()));
    boolean listed = published != null && published.lists(match.getPath().getName());
    add(new ListedFile(match, Collections.emptyMap(), listed ? published : null));
    return 1;
  }

  private int addFolder(FileSystem fileSystem, Path folder, Map<String, String> values)
      throws IOException {
    List<FileStatus> entries = Glob.entries(fileSystem, folder);
    refuseTransactional(folder, entries);
    Set<String> names =
        entries.stream()
            .map(entry -> entry.getPath().getName())
            .collect(Collectors.toCollection(TreeSet::new));
    Published published = names.contains(Manifest.FILE_NAME) ? published(fileSystem, folder) : null;
    names.removeIf(Glob::isHidden);
    if (published != null) {
      published.requireExactly(folder, names);
    }
    int found = 0;
    for (FileStatus entry : entries) {
      if (Glob.isHidden(entry.getPath().getName())) {
        continue;
      }
      if (entry.isDirectory()) {
        if (linksBack(entry.getPath(), folder)) {
          continue;
        }
        found +=
            addFolder(fileSystem, entry.getPath(), PartitionFolders.enter(entry.getPath(), values));
      } else {
        add(new ListedFile(entry, values, published));
        found++;
      }
    }
    return found;
  }

  private void add(ListedFile file) throws IOException {
    // Of two ways to one file, the one through more key=value folders gives all its columns.
    files.merge(
        identity(file.path()),
        file,
        (first, again) ->
            again.folderValues().size() > first.folderValues().size() ? again : first);
  }

  private static boolean linksBack(Path entry, Path folder) throws IOException {
    return (identity(folder) + "/").startsWith(identity(entry) + "/");
  }

  /** The same text for every way to a file, symbolic links included. */
  private static String identity(Path path) throws IOException {
    return StoredFile.isLocal(path)
        ? new File(path.toUri().getPath()).getCanonicalPath()
        : path.toString();
  }

  private @Nullable Published published(FileSystem fileSystem, Path folder) throws IOException {
    Optional<Published> known = manifests.get(folder);
    if (known == null) {
      known = Optional.ofNullable(Published.in(fileSystem, folder));
      manifests.put(folder, known);
    }
    return known.orElse(null);
  }
}
