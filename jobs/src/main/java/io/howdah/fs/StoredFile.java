package io.howdah.fs;

import io.howdah.stream.TextSource;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The bytes of a file as they are stored. */
public final class StoredFile implements TextSource {
  private final FileSystem fileSystem;
  private final Path path;

  public StoredFile(Configuration configuration, Path path) throws IOException {
    fileSystem = path.getFileSystem(configuration);
    this.path = path;
  }

  @Override
  public InputStream open(long offset) throws IOException {
    FSDataInputStream in = fileSystem.open(path);
    try {
      in.seek(offset);
    } catch (IOException e) {
      in.close();
      throw e;
    }
    return in;
  }

  /** The same bytes, with a call before each read. */
  public TextSource reporting(Runnable alive) {
    return offset ->
        new FilterInputStream(open(offset)) {
          @Override
          public int read(byte[] target, int start, int length) throws IOException {
            alive.run();
            return super.read(target, start, length);
          }
        };
  }
}
