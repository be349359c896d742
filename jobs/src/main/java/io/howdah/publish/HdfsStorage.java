package io.howdah.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.table.SmallFiles;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options.Rename;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.ipc.RemoteException;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** One HDFS name space, addressed directly or through a viewfs mount table. */
final class HdfsStorage implements Storage {
  private static final int BUFFER_BYTES = 4096;

  private final Configuration configuration;
  private final DistributedFileSystem hdfs;

  HdfsStorage(Configuration configuration, DistributedFileSystem hdfs) {
    this.configuration = configuration;
    this.hdfs = hdfs;
  }

  /** Null when the path is not on HDFS. No other file system is loaded to find that out. */
  static @Nullable DistributedFileSystem fileSystemOf(Configuration configuration, Path path)
      throws IOException {
    Path direct = unmounted(configuration, path);
    FileSystem found =
        "hdfs".equals(direct.toUri().getScheme()) ? direct.getFileSystem(configuration) : null;
    return found instanceof DistributedFileSystem ? (DistributedFileSystem) found : null;
  }

  private static Path unmounted(Configuration configuration, Path path) throws IOException {
    if (!"viewfs".equals(path.toUri().getScheme()) || path.isRoot()) {
      return path;
    }
    try {
      return path.getFileSystem(configuration).resolvePath(path);
    } catch (FileNotFoundException notYet) {
      return Locations.child(unmounted(configuration, path.getParent()), path.getName());
    }
  }

  @Override
  public @Nullable Path resolve(Path path) throws IOException {
    Path direct = unmounted(configuration, path);
    DistributedFileSystem other = fileSystemOf(configuration, direct);
    return other != null && other.getCanonicalServiceName().equals(hdfs.getCanonicalServiceName())
        ? Locations.withPath(new Path(hdfs.getUri()), direct.toUri().getPath())
        : null;
  }

  @Override
  public boolean hasLinks() {
    return false;
  }

  @Override
  public String volume(Path path) throws IOException {
    return hdfs.getFileStatus(path).isEncrypted() ? hdfs.getEZForPath(path).getPath() : "";
  }

  @Override
  public boolean writable(Path folder) throws IOException {
    try {
      hdfs.access(folder, FsAction.WRITE_EXECUTE);
      return true;
    } catch (FileNotFoundException absent) {
      return true;
    } catch (AccessControlException denied) {
      return false;
    }
  }

  @Override
  public Kind kind(Path path) throws IOException {
    try {
      return kindOf(hdfs.getFileStatus(path));
    } catch (FileNotFoundException | ParentNotDirectoryException absent) {
      return Kind.ABSENT;
    } catch (AccessControlException e) {
      // HDFS reports a path that leads through a file as a lack of permission.
      if (kind(path.getParent()) != Kind.FOLDER) {
        return Kind.ABSENT;
      }
      throw e;
    }
  }

  private static Kind kindOf(FileStatus status) {
    return status.isDirectory() ? Kind.FOLDER : Kind.FILE;
  }

  @Override
  public long modified(Path path) throws IOException {
    return hdfs.getFileStatus(path).getModificationTime();
  }

  @Override
  public Map<String, Kind> list(Path folder) throws IOException {
    Map<String, Kind> entries = new TreeMap<>();
    try {
      for (FileStatus entry : hdfs.listStatus(folder)) {
        entries.put(entry.getPath().getName(), kindOf(entry));
      }
      return entries;
    } catch (FileNotFoundException | AccessControlException e) {
      if (e instanceof FileNotFoundException || !exists(folder)) {
        return entries;
      }
      throw e;
    }
  }

  @Override
  public @Nullable String read(Path file) throws IOException {
    try {
      return kind(file) == Kind.FILE ? SmallFiles.read(hdfs, file) : null;
    } catch (FileNotFoundException removedMeanwhile) {
      return null;
    }
  }

  @Override
  public void write(Path file, String text) throws IOException {
    short replication = hdfs.getDefaultReplication(file);
    long blockBytes = hdfs.getDefaultBlockSize(file);
    try (OutputStream out =
        hdfs.createNonRecursive(file, true, BUFFER_BYTES, replication, blockBytes, null)) {
      out.write(text.getBytes(UTF_8));
    }
  }

  /** A closed file is as safe as its replicas make it. */
  @Override
  public void sync(Path file) {}

  @Override
  public void makeFolder(Path folder) throws IOException {
    hdfs.mkdir(folder, FsPermission.getDirDefault());
  }

  @Override
  public void makeFolders(Path folder) throws IOException {
    hdfs.mkdirs(folder);
  }

  @Override
  public boolean move(Path source, Path target) throws IOException {
    try {
      hdfs.rename(source, target, Rename.NONE);
      return true;
    } catch (FileNotFoundException | FileAlreadyExistsException refused) {
      return false;
    } catch (RemoteException e) {
      // A file against a folder is refused with no exception type of its own.
      if (exists(target)) {
        return false;
      }
      throw e;
    }
  }

  @Override
  public void replace(Path source, Path target) throws IOException {
    hdfs.rename(source, target, Rename.OVERWRITE);
  }

  @Override
  public void removeIfEmpty(Path folder) throws IOException {
    try {
      if (kind(folder) == Kind.FOLDER) {
        hdfs.delete(folder, false);
      }
    } catch (PathIsNotEmptyDirectoryException inUse) {
      // It stays, as asked.
    }
  }

  @Override
  public void removeTree(Path folder) throws IOException {
    hdfs.delete(folder, true);
  }

  @Override
  public void copyAccess(Path model, Path path) throws IOException {
    FileStatus wanted = hdfs.getFileStatus(model);
    FileStatus present = hdfs.getFileStatus(path);
    if (!wanted.getGroup().equals(present.getGroup())) {
      hdfs.setOwner(path, null, wanted.getGroup());
    }
    if (present.hasAcl()) {
      hdfs.removeAcl(path);
    }
    if (wanted.hasAcl()) {
      hdfs.modifyAclEntries(path, hdfs.getAclStatus(model).getEntries());
    }
    hdfs.setPermission(path, wanted.getPermission());
  }

  @Override
  public void makePrivate(Path folder) throws IOException {
    hdfs.setPermission(folder, new FsPermission(FsAction.ALL, FsAction.NONE, FsAction.NONE));
  }

  @Override
  public Closeable hold(Path file) {
    return () -> {};
  }

  @Override
  public Optional<Boolean> held(Path file) {
    return Optional.empty();
  }
}
