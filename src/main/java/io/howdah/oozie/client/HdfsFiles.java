package io.howdah.oozie.client;

import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options.Rename;
import org.apache.hadoop.fs.Path;

/** Writes files that readers see whole or not at all. */
public final class HdfsFiles {
  private HdfsFiles() {}

  @FunctionalInterface
  public interface Writer {
    void writeTo(Path draft) throws IOException;
  }

  public static void replace(FileSystem fileSystem, Path file, Writer writer) throws IOException {
    Path draft = new Path(file.getParent(), "." + UUID.randomUUID());
    // A draft that has been renamed is no longer there to delete.
    try {
      writer.writeTo(draft);
      FileContext.getFileContext(fileSystem.getUri(), fileSystem.getConf())
          .rename(draft, file, Rename.OVERWRITE);
    } finally {
      fileSystem.delete(draft, false);
    }
  }
}
