package io.howdah.stream;

import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Bytes;
import java.io.IOException;
import java.util.stream.IntStream;

/**
 * Unpacks Snappy's raw format. Columns are millions of literals and copies of under a word each, on
 * which this takes a fraction of aircompressor's time.
 */
public final class Snappy {
  private static final int LITERAL = 0;
  private static final int NEAR_COPY = 1;
  private static final int FAR_COPY = 2;

  /** A longer literal has its length in the next one to four bytes. */
  private static final int LONGEST_TAGGED_LITERAL = 60;

  /** These bits are clear in the tag of a literal of up to four bytes. */
  private static final int SHORT_LITERAL = 0xf3;

  private static final int SHORT_COPY_BYTES = 2 * Long.BYTES;

  /** By tag: see {@link #shortCopy}. */
  private static final long[] SHORT_COPIES =
      IntStream.range(0, 256).mapToLong(Snappy::shortCopy).toArray();

  private final byte[] in;
  private final int end;
  private final byte[] out;
  private final int first;
  private final int limit;
  private final int enough;
  private int from;
  private int to;

  private Snappy(byte[] in, int from, int end, byte[] out, int first, int size, int wanted) {
    this.in = in;
    this.from = from;
    this.end = end;
    this.out = out;
    this.first = first;
    limit = first + size;
    enough = first + Math.min(size, wanted);
    to = first;
  }

  /** Gives the number of bytes that it wrote, which the room has to allow. */
  public static int unpack(byte[] in, int start, int length, byte[] out, int target, int room)
      throws IOException {
    return unpack(in, start, length, out, target, room, room);
  }

  /**
   * The same, but any bytes after the wanted ones may be left unwritten, though they are counted.
   */
  public static int unpack(
      byte[] in, int start, int length, byte[] out, int target, int room, int wanted)
      throws IOException {
    try {
      ByteSource header = new ByteSource().at(in, start);
      long size = header.readVarint();
      require(length >= 0 && size >= 0 && size <= room);
      Bytes.check(in, start, length);
      Bytes.check(out, target, (int) size);
      new Snappy(in, header.position(), start + length, out, target, (int) size, wanted).unpack();
      return (int) size;
    } catch (IndexOutOfBoundsException e) {
      throw damaged();
    }
  }

  private void unpack() throws IOException {
    while (from < end && to <= enough) {
      unpackShortElements();
      if (from < end) {
        unpackElement();
      }
    }
    require((from == end && to == limit) || (to > enough && from <= end));
  }

  /** A short literal and the copy after it lie in one word, and no branch asks the copy's kind. */
  private void unpackShortElements() {
    byte[] source = in;
    byte[] target = out;
    int read = from;
    int written = to;
    int start = first;
    int lastRead = end - Long.BYTES;
    int lastWritten = Math.min(enough, limit - 2 * SHORT_COPY_BYTES);
    while (read <= lastRead && written <= lastWritten) {
      long word = Bytes.uncheckedWord(source, read);
      if (((int) word & SHORT_LITERAL) == 0) {
        int lessOne = ((int) word >>> 2) & 3;
        Bytes.putUncheckedWord(target, written, word >>> Byte.SIZE);
        written += 1 + lessOne;
        read += 2 + lessOne;
        // The next tag waits for this, so it takes as few steps as it can.
        word = (word >>> Short.SIZE) >>> ((int) word << 1 & 0x18);
      }
      long copy = SHORT_COPIES[(int) word & 0xff];
      int distance = (int) ((word >>> Byte.SIZE) & (copy >>> 48)) | ((int) (copy >>> 32) & 0xffff);
      if (((distance - ((int) copy >>> 8)) | (written - start - distance)) < 0) {
        break;
      }
      Bytes.putUncheckedWord(target, written, Bytes.uncheckedWord(target, written - distance));
      Bytes.putUncheckedWord(
          target,
          written + Long.BYTES,
          Bytes.uncheckedWord(target, written + Long.BYTES - distance));
      read += 1 + ((int) word & 3);
      written += (int) copy & 0xff;
    }
    from = read;
    to = written;
  }

  /**
   * From the high bits down: 16 that mask the distance after the tag, 16 of the distance in the
   * tag, 24 of the least distance at which two words make the copy, and 8 of its length.
   */
  private static long shortCopy(int tag) {
    int kind = tag & 3;
    int length = copyLength(tag);
    if ((kind != NEAR_COPY && kind != FAR_COPY) || length > SHORT_COPY_BYTES) {
      return 1 << 8;
    }
    long mask = (1L << (Byte.SIZE * kind)) - 1;
    return mask << 48
        | (long) distanceInTag(tag) << 32
        | Math.min(length, Long.BYTES) << 8
        | length;
  }

  private static int copyLength(int tag) {
    return (tag & 3) == NEAR_COPY ? ((tag >>> 2) & 7) + 4 : (tag >>> 2) + 1;
  }

  private static int distanceInTag(int tag) {
    return (tag & 3) == NEAR_COPY ? (tag & 0xe0) << 3 : 0;
  }

  private void unpackElement() throws IOException {
    long word =
        from <= in.length - Long.BYTES
            ? Bytes.word(in, from)
            : Bytes.partialWord(in, from, in.length - from);
    int tag = (int) word & 0xff;
    if ((tag & 3) == LITERAL) {
      int length = (tag >>> 2) + 1;
      int lengthBytes = Math.max(0, length - LONGEST_TAGGED_LITERAL);
      from += 1 + lengthBytes;
      literal(lengthBytes == 0 ? length : bytesAfterTag(word, lengthBytes) + 1);
    } else {
      int distanceBytes = 1 << ((tag & 3) - 1);
      from += 1 + distanceBytes;
      copy(distanceInTag(tag) | bytesAfterTag(word, distanceBytes), copyLength(tag));
    }
  }

  private static int bytesAfterTag(long word, int count) {
    return (int) ((word >>> Byte.SIZE) & ((1L << (Byte.SIZE * count)) - 1));
  }

  private void literal(int length) throws IOException {
    require(length > 0 && length <= limit - to);
    if (to <= limit - SHORT_COPY_BYTES) {
      Bytes.copyLoosely(in, from, out, to, length);
    } else {
      System.arraycopy(in, from, out, to, length);
    }
    from += length;
    to += length;
  }

  /** Repeats earlier bytes, which the new ones may overlap. */
  private void copy(int distance, int length) throws IOException {
    require(distance > 0 && distance <= to - first && length <= limit - to);
    if (distance >= Long.BYTES && length + Long.BYTES <= limit - to) {
      copyWords(out, to, distance, to + length);
    } else {
      copyBytes(out, to, distance, to + length);
    }
    to += length;
  }

  private static void copyWords(byte[] out, int from, int distance, int end) {
    int at = from;
    do {
      Bytes.putWord(out, at, Bytes.word(out, at - distance));
      at += Long.BYTES;
    } while (at < end);
  }

  private static void copyBytes(byte[] out, int from, int distance, int end) {
    for (int at = from; at < end; at++) {
      out[at] = out[at - distance];
    }
  }

  private static void require(boolean sound) throws IOException {
    if (!sound) {
      throw damaged();
    }
  }

  private static IOException damaged() {
    return new IOException("its Snappy data is malformed");
  }
}
