package io.howdah.format.parquet;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How pages are packed. The order gives the format's numbers, and the names are parquet-java's. */
enum Compression {
  UNCOMPRESSED,
  SNAPPY,
  GZIP,
  LZO,
  BROTLI,
  LZ4,
  ZSTD,
  LZ4_RAW;

  private static final Compression[] ALL = values();

  /** Null for one that a later version of the format has added. */
  static @Nullable Compression of(int number) {
    return number >= 0 && number < ALL.length ? ALL[number] : null;
  }

  /** Takes a value of the {@code compress} option. */
  static Compression named(String option) {
    switch (option) {
      case "none":
        return UNCOMPRESSED;
      case "lz4":
        return LZ4_RAW;
      default:
        return valueOf(option.toUpperCase(Locale.ROOT));
    }
  }

  boolean isReadable() {
    return this != LZO && this != BROTLI;
  }
}
