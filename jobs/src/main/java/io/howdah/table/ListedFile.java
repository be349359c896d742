package io.howdah.table;

import io.howdah.error.RunException;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A data file, with what its place says about it. */
final class ListedFile {
  private final FileStatus status;
  private final Map<String, String> folderValues;
  private final @Nullable Published published;

  ListedFile(FileStatus status, Map<String, String> folderValues, @Nullable Published published) {
    this.status = status;
    this.folderValues = folderValues;
    this.published = published;
  }

  Path path() {
    return status.getPath();
  }

  long length() {
    return status.getLen();
  }

  FileStatus status() {
    return status;
  }

  /** The {@code key=value} folders above the file, outermost first. Empty stands for null. */
  Map<String, String> folderValues() {
    return folderValues;
  }

  boolean isKey(Column column) {
    String name = Column.fold(column.name());
    return folderValues.keySet().stream().map(Column::fold).anyMatch(name::equals);
  }

  /** Refuses a file that is still being written, or is not as it was published. */
  void requireWhole(Configuration configuration) throws IOException {
    if (Hdfs.isOpenForWriting(configuration, path())) {
      throw new RunException(
          PathResolver.shown(path())
              + " is still being written"
              + "\n  fix: run again once it is closed; if its writer has died, close it with"
              + " hdfs debug recoverLease -path FILE");
    }
    if (published != null) {
      published.requireIntact(status, new StoredFile(configuration, path()));
    }
  }

  /** The table that the file was published as part of, if any. */
  @Nullable Published published() {
    return published;
  }
}
