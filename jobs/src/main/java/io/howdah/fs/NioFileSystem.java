package io.howdah.fs;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.howdah.error.NamedOutput;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BufferedFSInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's raw local file system, with system calls in place of {@code chmod}, {@code ls} and
 * {@code stat} processes. New files get the process's umask, as any program's do, unless the caller
 * asks for narrower permissions than the default.
 */
final class NioFileSystem extends RawLocalFileSystem {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int PERMISSION_BITS = 01777;
  private static final int SET_ID_BITS = 06000;
  private static final int READABLE_BY_ALL = 0444;
  private static final String MODE = "unix:mode";

  private long blockBytes;

  @Override
  public void initialize(URI uri, Configuration configuration) throws IOException {
    super.initialize(uri, configuration);
    blockBytes = getDefaultBlockSize(new Path(uri));
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    return status(makeQualified(path), nio(path));
  }

  private FileStatus status(Path path, java.nio.file.Path file) throws IOException {
    try {
      return new Status(path, Files.readAttributes(file, PosixFileAttributes.class), blockBytes);
    } catch (AccessDeniedException denied) {
      throw denied;
    } catch (FileSystemException e) {
      throw (IOException)
          new FileNotFoundException("File " + path + " does not exist").initCause(e);
    }
  }

  @Override
  public FileStatus getFileLinkStatus(Path path) throws IOException {
    java.nio.file.Path file = nio(path);
    if (!Files.isSymbolicLink(file)) {
      return getFileStatus(path);
    }
    Path target = pathOf(file.resolveSibling(Files.readSymbolicLink(file)));
    return new FileStatus(0, false, 1, blockBytes, 0, 0, null, null, null, target, pathOf(file));
  }

  @Override
  public boolean exists(Path path) throws IOException {
    return pathToFile(path).exists();
  }

  /** A link that leads nowhere is listed as a file, so that reading it fails and names it. */
  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    FileStatus status = getFileStatus(path);
    if (!status.isDirectory()) {
      return new FileStatus[] {status};
    }
    List<FileStatus> statuses = new ArrayList<>();
    try (DirectoryStream<java.nio.file.Path> entries = Files.newDirectoryStream(nio(path))) {
      for (java.nio.file.Path entry : entries) {
        addStatus(entry, statuses);
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    return statuses.toArray(new FileStatus[0]);
  }

  static boolean isUnreachable(FileStatus listed) {
    return listed instanceof Unreachable;
  }

  static boolean isLink(Path path) {
    return HadoopPaths.isLocal(path) && Files.isSymbolicLink(Paths.get(path.toUri().getPath()));
  }

  private void addStatus(java.nio.file.Path entry, List<FileStatus> statuses) throws IOException {
    try {
      // By its name as text, which is how it will be opened.
      statuses.add(status(pathOf(entry), Paths.get(entry.toString())));
    } catch (FileNotFoundException unreachable) {
      // Unless it has just been removed, it is a broken link or a name this locale cannot spell.
      if (Files.exists(entry, NOFOLLOW_LINKS)) {
        statuses.add(new Unreachable(pathOf(entry), blockBytes));
      }
    }
  }

  @Override
  public FSDataOutputStream create(
      Path file,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      @Nullable Progressable progress)
      throws IOException {
    return create(file, null, overwrite, bufferSize, replication, blockSize, progress);
  }

  @Override
  public FSDataOutputStream create(
      Path file,
      @Nullable FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      @Nullable Progressable progress)
      throws IOException {
    mkdirs(makeQualified(file).getParent());
    return createNonRecursive(
        file, permission, overwrite, bufferSize, replication, blockSize, progress);
  }

  @Override
  public FSDataOutputStream createNonRecursive(
      Path file,
      @Nullable FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      @Nullable Progressable progress)
      throws IOException {
    if (!overwrite) {
      try {
        Files.createFile(nio(file));
      } catch (java.nio.file.FileAlreadyExistsException e) {
        throw (IOException) new FileAlreadyExistsException(file + " already exists").initCause(e);
      }
    }
    OutputStream out = new NamedOutput(pathToFile(file));
    try {
      narrow(file, permission);
    } catch (IOException e) {
      out.close();
      throw e;
    }
    return new FSDataOutputStream(new BufferedOutputStream(out, BUFFER_BYTES), statistics);
  }

  /** Hadoop's default buffer costs a system call every 4 KiB. */
  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    int buffered = Math.max(bufferSize, BUFFER_BYTES);
    File local = pathToFile(file);
    return MappedInput.suits(local)
        ? new FSDataInputStream(
            new BufferedFSInputStream(new MappedInput(local, statistics), buffered))
        : super.open(file, buffered);
  }

  @Override
  public boolean mkdirs(Path folder) throws IOException {
    return mkdirs(folder, null);
  }

  @Override
  public boolean mkdirs(Path folder, @Nullable FsPermission permission) throws IOException {
    if (!pathToFile(folder).isDirectory()) {
      try {
        Files.createDirectories(nio(folder));
      } catch (java.nio.file.FileAlreadyExistsException e) {
        throw (IOException) new FileAlreadyExistsException(e.getFile() + " is a file").initCause(e);
      }
      narrow(folder, permission);
    }
    return true;
  }

  /** Hadoop's defaults let everyone read; whether they may is the umask's to say. */
  private void narrow(Path path, @Nullable FsPermission permission) throws IOException {
    if (permission != null && (permission.toShort() & READABLE_BY_ALL) != READABLE_BY_ALL) {
      setPermission(path, permission);
    }
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    java.nio.file.Path file = nio(path);
    int kept = (Integer) Files.getAttribute(file, MODE) & SET_ID_BITS;
    Files.setAttribute(file, MODE, kept | (permission.toShort() & PERMISSION_BITS));
  }

  private java.nio.file.Path nio(Path path) {
    return pathToFile(path).toPath();
  }

  private static Path pathOf(java.nio.file.Path file) {
    return new Path("file", null, file.toString());
  }

  private static final class Unreachable extends FileStatus {
    private static final long serialVersionUID = 1L;

    Unreachable(Path path, long blockBytes) {
      super(1, false, 1, blockBytes, 0, path);
    }
  }

  /** Looks up the owner's and the group's names only when asked, which few callers do. */
  private static final class Status extends FileStatus {
    private static final long serialVersionUID = 1L;

    private final transient PosixFileAttributes attributes;

    Status(Path path, PosixFileAttributes attributes, long blockBytes) {
      super(
          attributes.size(),
          attributes.isDirectory(),
          1,
          blockBytes,
          attributes.lastModifiedTime().toMillis(),
          attributes.lastAccessTime().toMillis(),
          FsPermission.valueOf("-" + PosixFilePermissions.toString(attributes.permissions())),
          null,
          null,
          path);
      this.attributes = attributes;
    }

    @Override
    public String getOwner() {
      return attributes.owner().getName();
    }

    @Override
    public String getGroup() {
      return attributes.group().getName();
    }
  }
}
