package io.howdah.stream;

import java.io.IOException;
import java.io.InputStream;

/** Bytes that can be read again, from any offset. */
@FunctionalInterface
public interface TextSource {
  /** Turns one stream into another, as unpacking does. */
  @FunctionalInterface
  interface Filter {
    InputStream apply(InputStream in) throws IOException;
  }

  /** The bytes from an offset that is at most their count. */
  InputStream open(long offset) throws IOException;

  /** The filtered bytes. Reaching an offset in them takes reading all that is before it. */
  default TextSource through(Filter filter) {
    return offset -> {
      InputStream in = open(0);
      try {
        in = filter.apply(in);
        byte[] skipped = new byte[(int) Math.min(offset, 1 << 16)];
        for (long left = offset; left > 0; ) {
          int count = in.read(skipped, 0, (int) Math.min(left, skipped.length));
          left = count < 0 ? 0 : left - count;
        }
        return in;
      } catch (IOException | RuntimeException e) {
        in.close();
        throw e;
      }
    };
  }
}
