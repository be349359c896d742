package io.howdah.format.parquet;

import java.io.IOException;

/** How a page holds its values. The order gives the format's numbers. */
enum PageEncoding {
  PLAIN,
  /** Was never used. */
  GROUP_VAR_INT,
  PLAIN_DICTIONARY,
  RLE,
  BIT_PACKED,
  DELTA_BINARY_PACKED,
  DELTA_LENGTH_BYTE_ARRAY,
  DELTA_BYTE_ARRAY,
  RLE_DICTIONARY,
  BYTE_STREAM_SPLIT;

  private static final PageEncoding[] ALL = values();

  static boolean isKnown(int number) {
    return number >= 0 && number < ALL.length;
  }

  static PageEncoding of(int number) throws IOException {
    if (!isKnown(number)) {
      throw new IOException("a page has an encoding that its footer does not list");
    }
    return ALL[number];
  }
}
