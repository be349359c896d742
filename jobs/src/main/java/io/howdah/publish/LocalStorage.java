package io.howdah.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Paths;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Local disk through NIO, whose atomic move never falls back to copying. */
final class LocalStorage implements Storage {
  private static final Path ROOT = new Path("file:///");
  private static final String MODE = "unix:mode";
  private static final String GROUP = "unix:gid";
  private static final int PERMISSION_BITS = 07777;
  private static final int GROUP_AND_OTHER_BITS = 0077;
  private static final int MOST_LINKS = 40;
  private static final int MOVE_TRIES = 5;

  static boolean holds(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  @Override
  public @Nullable Path resolve(Path path) throws IOException {
    return holds(path) ? Locations.withPath(ROOT, follow(nio(path), MOST_LINKS).toString()) : null;
  }

  /** The real path, also of what does not exist yet and of a link to that. */
  private static java.nio.file.Path follow(java.nio.file.Path path, int linksLeft)
      throws IOException {
    if (linksLeft == 0) {
      throw new FileSystemLoopException(path.toString());
    }
    try {
      return path.toRealPath();
    } catch (FileSystemException unreachable) {
      java.nio.file.Path folder = follow(requireNonNull(path.getParent()), linksLeft);
      java.nio.file.Path last = folder.resolve(path.getFileName()).normalize();
      return Files.isSymbolicLink(last)
          ? follow(folder.resolve(Files.readSymbolicLink(last)), linksLeft - 1)
          : last;
    }
  }

  @Override
  public boolean hasLinks() {
    return true;
  }

  @Override
  public String volume(Path path) throws IOException {
    String device = Files.getAttribute(nio(path), "unix:dev").toString();
    try {
      // Two bind mounts of one device are as far apart as two devices.
      return device + " " + Files.getFileStore(nio(path));
    } catch (NoSuchFileException swappedMeanwhile) {
      throw swappedMeanwhile;
    } catch (IOException noMountTable) {
      return device;
    }
  }

  @Override
  public boolean writable(Path folder) {
    // One question, as another run may move the folder away and back between two.
    try {
      nio(folder).getFileSystem().provider().checkAccess(nio(folder), AccessMode.WRITE);
      return true;
    } catch (IOException e) {
      return e instanceof NoSuchFileException;
    }
  }

  @Override
  public Kind kind(Path path) throws IOException {
    try {
      BasicFileAttributes found =
          Files.readAttributes(nio(path), BasicFileAttributes.class, NOFOLLOW_LINKS);
      return found.isSymbolicLink() ? Kind.LINK : found.isDirectory() ? Kind.FOLDER : Kind.FILE;
    } catch (FileSystemException e) {
      if (meansAbsent(e, path)) {
        return Kind.ABSENT;
      }
      throw e;
    }
  }

  /** A path that leads through a file fails with no exception type of its own. */
  private boolean meansAbsent(FileSystemException failure, Path path) throws IOException {
    return failure instanceof NoSuchFileException || kind(path.getParent()) != Kind.FOLDER;
  }

  @Override
  public long modified(Path path) throws IOException {
    return Files.getLastModifiedTime(nio(path)).toMillis();
  }

  @Override
  public Map<String, Kind> list(Path folder) throws IOException {
    Map<String, Kind> entries = new TreeMap<>();
    try (DirectoryStream<java.nio.file.Path> stream = Files.newDirectoryStream(nio(folder))) {
      for (java.nio.file.Path entry : stream) {
        String name = entry.getFileName().toString();
        entries.put(name, kind(Locations.child(folder, name)));
      }
    } catch (NoSuchFileException | NotDirectoryException absent) {
      return entries;
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    return entries;
  }

  @Override
  public @Nullable String read(Path file) throws IOException {
    try {
      return new String(Files.readAllBytes(nio(file)), UTF_8);
    } catch (FileSystemException e) {
      if (meansAbsent(e, file)) {
        return null;
      }
      throw e;
    }
  }

  @Override
  public void write(Path file, String text) throws IOException {
    Files.write(nio(file), text.getBytes(UTF_8));
  }

  @Override
  public void sync(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(nio(file))) {
      if (channel.size() > 0) {
        channel.force(false);
      }
    }
  }

  @Override
  public void makeFolder(Path folder) throws IOException {
    try {
      Files.createDirectory(nio(folder));
    } catch (FileAlreadyExistsException e) {
      if (kind(folder) == Kind.FILE) {
        throw e;
      }
    }
  }

  @Override
  public void makeFolders(Path folder) throws IOException {
    Files.createDirectories(nio(folder));
  }

  @Override
  public boolean move(Path source, Path target) throws IOException {
    // A taken target has no exception type either, and may be free again by the time we look.
    for (int tries = 1; ; tries++) {
      try {
        replace(source, target);
        return true;
      } catch (NoSuchFileException absent) {
        return false;
      } catch (FileSystemException e) {
        if (exists(target)) {
          return false;
        }
        if (tries == MOVE_TRIES) {
          throw e;
        }
      }
    }
  }

  @Override
  public void replace(Path source, Path target) throws IOException {
    Files.move(nio(source), nio(target), ATOMIC_MOVE);
  }

  @Override
  public void removeIfEmpty(Path folder) throws IOException {
    try {
      if (kind(folder) == Kind.FOLDER) {
        Files.deleteIfExists(nio(folder));
      }
    } catch (DirectoryNotEmptyException inUse) {
      // It stays, as asked.
    }
  }

  @Override
  public void removeTree(Path folder) throws IOException {
    removeTree(nio(folder));
  }

  private static void removeTree(java.nio.file.Path path) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      try (DirectoryStream<java.nio.file.Path> entries = Files.newDirectoryStream(path)) {
        for (java.nio.file.Path entry : entries) {
          removeTree(entry);
        }
      } catch (NoSuchFileException removedByAnother) {
        return;
      } catch (DirectoryIteratorException e) {
        throw e.getCause();
      }
    }
    Files.deleteIfExists(path);
  }

  @Override
  public void copyAccess(Path model, Path path) throws IOException {
    Map<String, Object> wanted = Files.readAttributes(nio(model), "unix:gid,mode");
    Map<String, Object> present = Files.readAttributes(nio(path), "unix:gid,mode");
    if (!Objects.equals(wanted.get("gid"), present.get("gid"))) {
      Files.setAttribute(nio(path), GROUP, wanted.get("gid"));
    }
    if (!wanted.equals(present)) {
      int mode = (Integer) requireNonNull(wanted.get("mode"));
      Files.setAttribute(nio(path), MODE, mode & PERMISSION_BITS);
    }
  }

  @Override
  public void makePrivate(Path folder) throws IOException {
    int mode = (Integer) Files.getAttribute(nio(folder), MODE);
    Files.setAttribute(nio(folder), MODE, mode & PERMISSION_BITS & ~GROUP_AND_OTHER_BITS);
  }

  @Override
  public Closeable hold(Path file) throws IOException {
    return ProcessLocks.hold(nio(file));
  }

  @Override
  public Optional<Boolean> held(Path file) throws IOException {
    return ProcessLocks.held(nio(file));
  }

  private static java.nio.file.Path nio(Path path) {
    return Paths.get(path.toUri().getPath());
  }
}
