package io.howdah.format.parquet;

import java.io.IOException;

/**
 * How values are stored. The order gives the format's numbers, and the names are parquet-java's.
 */
enum Physical {
  BOOLEAN,
  INT32,
  INT64,
  INT96,
  FLOAT,
  DOUBLE,
  BINARY,
  FIXED_LEN_BYTE_ARRAY;

  private static final Physical[] ALL = values();

  static Physical of(int number) throws IOException {
    if (number < 0 || number >= ALL.length) {
      throw new IOException("a column has no known physical type");
    }
    return ALL[number];
  }

  boolean isInteger() {
    return this == INT32 || this == INT64;
  }

  boolean isBytes() {
    return this == BINARY || this == FIXED_LEN_BYTE_ARRAY;
  }
}
