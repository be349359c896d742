package io.howdah.format.block;

import io.howdah.bytes.Span;
import io.howdah.format.Slice;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/**
 * Finds a SequenceFile's sync marks. Hadoop's reader makes several calls for each byte that it
 * passes.
 */
final class SyncMarks {
  private static final int HASH_BYTES = 16;

  /** A mark is a length of -1, and then the hash that ends the file's header. */
  private static final int ESCAPE_BYTES = Integer.BYTES;

  private static final int READ_BYTES = 64 << 10;

  private SyncMarks() {}

  /** Where the first mark from a slice's start on begins, or else where the file ends. */
  static long next(Configuration configuration, Slice slice, long headerBytes) throws IOException {
    Path path = slice.file().path();
    long end = slice.file().length();
    try (FSDataInputStream in = path.getFileSystem(configuration).open(path)) {
      byte[] bytes = new byte[READ_BYTES];
      byte[] hash = new byte[HASH_BYTES];
      in.readFully(headerBytes - HASH_BYTES, hash);
      for (long at = slice.start() + ESCAPE_BYTES;
          at + HASH_BYTES <= end;
          at += READ_BYTES - HASH_BYTES + 1) {
        int length = (int) Math.min(READ_BYTES, end - at);
        in.readFully(at, bytes, 0, length);
        int found =
            new Span().set(bytes, 0, length).indexOf(new Span().set(hash, 0, HASH_BYTES), 0);
        if (found >= 0) {
          return at + found - ESCAPE_BYTES;
        }
      }
    }
    return end;
  }
}
