package io.howdah.row;

/** A reusable reading position in what a {@link ByteSink} wrote. */
public final class ByteSource {
  private byte[] buffer = {};
  private int position;

  public ByteSource at(byte[] bytes, int start) {
    buffer = bytes;
    position = start;
    return this;
  }

  public byte[] buffer() {
    return buffer;
  }

  public int position() {
    return position;
  }

  public void skip(int count) {
    position += count;
  }

  /** The next byte, from 0 to 255. */
  public int read() {
    return buffer[position++] & 0xff;
  }

  public long readVarint() {
    byte first = buffer[position++];
    return first >= 0 ? first : readLongVarint(first);
  }

  public int readLength() {
    return (int) readVarint();
  }

  /** Points the row's field into this buffer. */
  public void readField(Row row, int field) {
    int length = readLength() - 1;
    row.set(field, buffer, position, length);
    position += Math.max(length, 0);
  }

  public void readFields(Row row, int[] fields) {
    for (int field : fields) {
      readField(row, field);
    }
  }

  private long readLongVarint(byte first) {
    long value = first & 0x7f;
    for (int shift = 7; ; shift += 7) {
      byte next = buffer[position++];
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
