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
    return new DataFile(
        new FileStatus(length, false, 1, 0, 0, new Path(path)),
        new FileHead("csv", null, 0, Map.of(), smallestSlice, null),
        Map.of());
  }

  public static DataFile unsplittable(String path, long length) {
    return splittable(path, length, FileHead.WHOLE_FILE);
  }
}
