package io.howdah.bytes;

import java.io.DataInput;
import java.io.IOException;
import java.util.Arrays;

/** A reusable buffer that grows as it is written. {@link ByteSource} reads it back. */
public final class ByteSink {
  public static final int LONGEST_VARINT = 10;
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;
  private static final int LONG_VALUE = 1 << 20;

  private byte[] buffer;
  private int size;

  public ByteSink() {
    this(256);
  }

  public ByteSink(int capacity) {
    buffer = new byte[capacity];
  }

  /** The current array, which a later write may replace. */
  public byte[] buffer() {
    return buffer;
  }

  public int size() {
    return size;
  }

  /** Cuts the content short, or takes in bytes written straight into reserved room. */
  public void size(int newSize) {
    size = newSize;
  }

  public void clear() {
    size = 0;
  }

  /** Clears it, and lets go of an array that a long value has made large. */
  public void release() {
    clear();
    if (buffer.length > LONG_VALUE) {
      buffer = new byte[0];
    }
  }

  /** Makes room for this many more bytes. */
  public void reserve(int count) {
    if (count > buffer.length - size) {
      grow(count);
    }
  }

  public void put(int value) {
    reserve(1);
    buffer[size++] = (byte) value;
  }

  public void put(byte[] bytes, int start, int length) {
    reserve(length);
    Bytes.copyLoosely(bytes, start, buffer, size, length);
    size += length;
  }

  public void putVarint(long value) {
    reserve(LONGEST_VARINT);
    size = Bytes.putVarint(buffer, size, value);
  }

  /** Writes a length plus one, which makes -1 a null, and then so many bytes. */
  public void putField(byte[] bytes, int start, int length) {
    if (length <= Bytes.SHORT_COPY
        && Bytes.SHORT_COPY < buffer.length - size
        && start <= bytes.length - Bytes.SHORT_COPY) {
      buffer[size] = (byte) (length + 1);
      Bytes.copyShort(bytes, start, buffer, size + 1);
      size += 1 + Math.max(length, 0);
    } else {
      putLongField(bytes, start, length);
    }
  }

  private void putLongField(byte[] bytes, int start, int length) {
    putVarint(length + 1L);
    if (length > 0) {
      put(bytes, start, length);
    }
  }

  /** Inverts the bytes from an offset on, which reverses their order as a key. */
  public void invertFrom(int start) {
    reserve(Long.BYTES);
    for (int at = start; at < size; at += Long.BYTES) {
      Bytes.putWord(buffer, at, ~Bytes.word(buffer, at));
    }
  }

  /** Replaces the content with the next bytes of an input. */
  public void readFrom(DataInput in, int length) throws IOException {
    clear();
    reserve(length);
    in.readFully(buffer, 0, length);
    size = length;
  }

  public byte[] toArray() {
    return Arrays.copyOf(buffer, size);
  }

  private void grow(int count) {
    long needed = (long) size + count;
    if (needed > LARGEST_ARRAY) {
      throw new IllegalStateException("A buffer cannot hold " + needed + " bytes");
    }
    // One long value is no sign that as much again will follow.
    boolean leap = count >= LONG_VALUE && count > size;
    long capacity = leap ? needed + needed / 16 : Math.max(needed, 2L * buffer.length);
    if (leap) {
      // Lets go of the old array first.
      buffer = toArray();
    }
    buffer = Arrays.copyOf(buffer, (int) Math.min(LARGEST_ARRAY, capacity));
  }
}
