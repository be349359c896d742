package io.howdah.fs;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * The local file system without {@code .crc} files and without forked processes. Hadoop's own
 * rejects a file that another program has edited, and runs {@code chmod} for each file it creates.
 */
public final class PlainLocalFileSystem extends LocalFileSystem {
  private static final String IMPLEMENTATION = "fs.file.impl";

  public PlainLocalFileSystem() {
    super(new NioFileSystem());
  }

  /**
   * Makes this the file system of {@code file:} paths, for the configuration and its copies. If its
   * jobs run in this process, also spares them their one other fork.
   */
  public static synchronized void install(Configuration configuration) {
    configuration.setClass(IMPLEMENTATION, PlainLocalFileSystem.class, FileSystem.class);
    String framework = configuration.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    if (framework.equals(MRConfig.LOCAL_FRAMEWORK_NAME)) {
      configuration.set(
          MRConfig.RESOURCE_CALCULATOR_PROCESS_TREE, UnmeasuredProcessTree.class.getName());
    }
    try {
      // The cache ignores the configuration. Closing Hadoop's own instance only evicts it.
      FileSystem cached = FileSystem.getLocal(configuration);
      if (!(cached instanceof PlainLocalFileSystem)) {
        cached.close();
        FileSystem.getLocal(configuration);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  // Each of the rest goes round the checksum layer that LocalFileSystem inherits.

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    return fs.open(file, bufferSize);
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
    return fs.create(file, permission, overwrite, bufferSize, replication, blockSize, progress);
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
    return fs.createNonRecursive(
        file, permission, overwrite, bufferSize, replication, blockSize, progress);
  }

  @Override
  public FSDataOutputStream append(Path file, int bufferSize, @Nullable Progressable progress)
      throws IOException {
    return fs.append(file, bufferSize, progress);
  }

  @Override
  public boolean rename(Path source, Path target) throws IOException {
    return fs.rename(source, target);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return fs.delete(path, recursive);
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    return fs.listStatus(path);
  }

  @Override
  public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws IOException {
    return fs.listLocatedStatus(path);
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    fs.setPermission(path, permission);
  }

  @Override
  public Path getChecksumFile(Path file) {
    return new Path(file.getParent(), new Path(null, null, "./." + file.getName() + ".crc"));
  }
}
