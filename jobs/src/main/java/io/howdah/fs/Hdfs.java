package io.howdah.fs;

import java.io.FileNotFoundException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * Finds HDFS behind a path, for what only it can do. No other file system is loaded to find out.
 */
public final class Hdfs {
  private Hdfs() {}

  /** Null when the path is not on HDFS, directly or through a viewfs mount table. */
  public static @Nullable DistributedFileSystem holding(Configuration configuration, Path path)
      throws IOException {
    Path direct = unmounted(configuration, path);
    FileSystem found =
        "hdfs".equals(direct.toUri().getScheme()) ? direct.getFileSystem(configuration) : null;
    return found instanceof DistributedFileSystem ? (DistributedFileSystem) found : null;
  }

  /** Where a viewfs path leads, whether or not it exists. Any other path stays as it is. */
  public static Path unmounted(Configuration configuration, Path path) throws IOException {
    if (!"viewfs".equals(path.toUri().getScheme()) || path.isRoot()) {
      return path;
    }
    try {
      return path.getFileSystem(configuration).resolvePath(path);
    } catch (FileNotFoundException notYet) {
      return Glob.child(unmounted(configuration, path.getParent()), path.getName());
    }
  }

  /** Such a file's listed size and time stand still while it grows, so they would not tell. */
  public static boolean isOpenForWriting(Configuration configuration, Path file)
      throws IOException {
    Path direct = unmounted(configuration, file);
    DistributedFileSystem hdfs = holding(configuration, direct);
    return hdfs != null && !hdfs.isFileClosed(direct);
  }
}
