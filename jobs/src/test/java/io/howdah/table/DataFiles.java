package io.howdah.table;

import io.howdah.format.DataFile;
import io.howdah.format.FileHead;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Files that do not exist, for tests of how work is divided. */
public final class DataFiles {
  private DataFiles() {}

  public static DataFile splittable(String path, long length, long smallestSlice) {
    return file(path, length, smallestSlice, 1);
  }

  /** A file that unpacks to four times its length. */
  public static DataFile unsplittable(String path, long length) {
    return file(path, length, FileHead.WHOLE_FILE, 4);
  }

  private static DataFile file(String path, long length, long smallestSlice, double expansion) {
    return new DataFile(
        new FileStatus(length, false, 1, 0, 0, new Path(path)),
        new FileHead("csv", null, 0, Map.of(), smallestSlice, expansion, null),
        Map.of());
  }
}
