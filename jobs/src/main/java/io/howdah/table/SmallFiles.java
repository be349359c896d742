package io.howdah.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** Reads and writes whole text files that fit in memory. */
public final class SmallFiles {
  private static final int BUFFER_BYTES = 1 << 16;

  private SmallFiles() {}

  public static String read(FileSystem fileSystem, Path file) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (InputStream in = fileSystem.open(file)) {
      IOUtils.copyBytes(in, content, BUFFER_BYTES);
    }
    return new String(content.toByteArray(), UTF_8);
  }

  /** Replaces the file if it exists. */
  public static void write(FileSystem fileSystem, Path file, String text) throws IOException {
    try (OutputStream out = fileSystem.create(file)) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
