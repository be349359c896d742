package io.howdah.inmemory;

/** One of several equal parts of a file's bytes, or of a stored table's rows. */
record Split(int number, int count) {
  static final Split WHOLE = new Split(0, 1);

  long start(long length) {
    return length * number / count;
  }

  long end(long length) {
    return length * (number + 1) / count;
  }
}
