package io.howdah.fs;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;

/**
 * Looks at each folder that an input's paths lead into or through, once. It refuses transactional
 * tables, and notes the signs of commits and the files that are not finished.
 */
public final class Surroundings implements Glob.Folders {
  /** Those whose entries decided what the input holds. */
  private final Set<Path> searched = new HashSet<>();

  private final Set<Path> listed = new HashSet<>();
  private final Set<Path> passed = new HashSet<>();
  private final Set<Path> signs = new LinkedHashSet<>();
  private final Set<String> temporary = new TreeSet<>();
  private boolean outdated;

  @Override
  public List<FileStatus> entries(FileSystem fileSystem, Path folder) throws IOException {
    List<FileStatus> entries = Glob.entries(fileSystem, folder);
    searched.add(folder);
    if (listed.add(folder)) {
      for (FileStatus entry : entries) {
        inspect(fileSystem, entry);
      }
    }
    return entries;
  }

  @Override
  public void passedOver(Path temporaryFile) {
    temporary.add(HadoopPaths.shown(temporaryFile));
  }

  /** A swap may be why it is absent. The sign of that would lie beside its first missing folder. */
  @Override
  public void missed(FileSystem fileSystem, Path path) throws IOException {
    Path parent = path.getParent();
    if (parent == null || !searched.add(parent)) {
      return;
    }
    try {
      for (FileStatus entry : fileSystem.listStatus(parent)) {
        noteSign(entry.getPath());
        outdated |= entry.isDirectory() && entry.getPath().equals(path);
      }
      lookAbove(fileSystem, path);
    } catch (FileNotFoundException | AccessControlException | AccessDeniedException unlisted) {

      missed(fileSystem, parent);
    }
  }

  /** Asks each folder above the path for the few entries that matter: it may hold a great many. */
  public void lookAbove(FileSystem fileSystem, Path path) throws IOException {
    for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
      if (!passed.add(folder)) {
        return;
      }
      TransactionalTables.refuseTransaction(folder);
      if (!listed.contains(folder)) {
        for (String name : TransactionalTables.MARKERS) {
          probe(fileSystem, Glob.child(folder, name));
        }
        probe(fileSystem, Glob.child(folder, Commits.WORK_FOLDER));
      }
    }
  }

  /** Whether the listing has to be made again, now that the commits that it met are finished. */
  public boolean finish(Commits commits) throws IOException {

    for (Path sign : signs) {
      outdated |= commits.finish(sign, searched);
    }
    return outdated;
  }

  /** The files and folders that were passed over as temporary, as users know their paths. */
  public List<String> temporary() {
    return new ArrayList<>(temporary);
  }

  private void probe(FileSystem fileSystem, Path path) throws IOException {
    try {
      FileStatus entry = Glob.statusOrNull(fileSystem, path);
      if (entry != null) {
        inspect(fileSystem, entry);
      }
    } catch (AccessControlException | AccessDeniedException someoneElses) {
      // Whoever may read a table's files may see its log.
    }
  }

  private void inspect(FileSystem fileSystem, FileStatus entry) throws IOException {
    TransactionalTables.refuseParentOf(fileSystem, entry);
    noteSign(entry.getPath());
  }

  private void noteSign(Path entry) {
    String name = entry.getName();
    if (name.equals(Commits.WORK_FOLDER) || name.startsWith(Commits.SIGN_PREFIX)) {
      signs.add(entry);
    }
  }
}
