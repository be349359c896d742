package io.howdah.fs;

import org.apache.hadoop.fs.Path;

/** How Hadoop's paths are told apart and shown. */
public final class HadoopPaths {
  private HadoopPaths() {}

  public static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  /** A path as users know it: a local one has no scheme. */
  public static String shown(Path path) {
    return isLocal(path) ? path.toUri().getPath() : path.toString();
  }
}
