package io.howdah.format.parquet;

import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;

/** A buffered place in a file. Any number of them can share the file's one stream. */
final class FileCursor {
  static final int LEAST_BUFFER_BYTES = 512;

  private final FSDataInputStream file;
  private final long fileLength;
  private final byte[] buffer;
  private int position;
  private int limit;

  /** The offset in the file that follows the buffer's content. */
  private long fetched;

  private long expectedEnd;

  FileCursor(FSDataInputStream file, long fileLength, int bufferBytes) {
    this.file = file;
    this.fileLength = fileLength;
    buffer = new byte[Math.max(LEAST_BUFFER_BYTES, bufferBytes)];
  }

  /** The length only saves reading ahead in vain: old writers understate that of a chunk. */
  FileCursor seek(long offset, long expectedLength) throws IOException {
    if (offset < 0) {
      throw new IOException("it refers to a place before its start");
    }
    fetched = offset;
    expectedEnd = offset + expectedLength;
    position = 0;
    limit = 0;
    return this;
  }

  /** That of the next byte in the file. */
  long offset() {
    return fetched - (limit - position);
  }

  int readByte() throws IOException {
    if (position == limit) {
      fill();
    }
    return buffer[position++] & 0xff;
  }

  void read(byte[] target, int length) throws IOException {
    int buffered = Math.min(length, limit - position);
    System.arraycopy(buffer, position, target, 0, buffered);
    position += buffered;
    int rest = length - buffered;
    if (rest >= buffer.length) {
      fetch(target, buffered, rest);
    } else if (rest > 0) {
      require(rest);
      expectedEnd = Math.max(expectedEnd, fetched + rest);
      fill();
      System.arraycopy(buffer, 0, target, buffered, rest);
      position = rest;
    }
  }

  void skip(int length) {
    int buffered = Math.min(length, limit - position);
    position += buffered;
    fetched += length - buffered;
  }

  /** Fails unless so many more bytes are in the file. */
  void require(long length) throws EOFException {
    if (length < 0 || length > fileLength - fetched + (limit - position)) {
      throw new EOFException("it refers to a place past its end");
    }
  }

  private void fill() throws IOException {
    require(1);
    long wanted = Math.max(LEAST_BUFFER_BYTES, Math.min(buffer.length, expectedEnd - fetched));
    limit = (int) Math.min(wanted, fileLength - fetched);
    position = 0;
    fetch(buffer, 0, limit);
  }

  private void fetch(byte[] target, int start, int length) throws IOException {
    file.readFully(fetched, target, start, length);
    fetched += length;
  }
}
