package io.howdah.fs;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.nativeio.NativeIO;
import org.jspecify.annotations.Nullable;

/**
 * Reads a local file through a window that is mapped into memory. The kernel's own copying can take
 * ten times as long, and a third of all the time for a text file.
 */
final class MappedInput extends FSInputStream {
  /**
   * Set only for a JVM that survives a page which goes, or cannot be read, during a copy. Java 8
   * does not, and nor does Java 17 on Arm unless its compiler is kept from the copying.
   */
  private static final String ALLOWED = "howdah.map.files";

  /** A shorter read is not worth a mapping. */
  private static final int LEAST_MAPPED_BYTES = 32 << 10;

  /** What was read of a window counts as the process's memory. */
  static final int WINDOW_BYTES = 4 << 20;

  private final File name;
  private final RandomAccessFile file;
  private final FileSystem.Statistics statistics;
  private @Nullable MappedByteBuffer window;
  private long windowStart;
  private long position;

  /** Some FUSE and shared folders cannot map their files. */
  private boolean mappable = true;

  MappedInput(File name, FileSystem.Statistics statistics) throws IOException {
    this.name = name;
    this.statistics = statistics;
    file = new RandomAccessFile(name, "r");
  }

  static boolean suits(File file) {
    return Boolean.getBoolean(ALLOWED) && file.length() >= WINDOW_BYTES;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public synchronized int read(byte[] target, int start, int length) throws IOException {
    int count = read(position, target, start, length);
    position += Math.max(count, 0);
    return count;
  }

  @Override
  public synchronized int read(long from, byte[] target, int start, int length) throws IOException {
    validatePositionedReadArgs(from, target, start, length);
    MappedByteBuffer mapped = length < LEAST_MAPPED_BYTES ? null : windowAt(from);
    int count;
    if (mapped == null) {
      file.seek(from);
      count = file.read(target, start, length);
    } else {
      count = Math.min(length, mapped.remaining());
      copy(mapped, target, start, count);
    }
    statistics.incrementBytesRead(Math.max(count, 0));
    return count;
  }

  @Override
  public synchronized void seek(long newPosition) throws IOException {
    if (newPosition < 0) {
      throw new EOFException("Cannot seek to " + newPosition + " in " + name);
    }
    position = newPosition;
  }

  @Override
  public synchronized long getPos() {
    return position;
  }

  @Override
  public boolean seekToNewSource(long target) {
    return false;
  }

  @Override
  public synchronized int available() throws IOException {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, file.length() - position));
  }

  @Override
  public synchronized void close() throws IOException {
    unmap();
    file.close();
  }

  /** Positioned at an offset of the file, and wholly within it. Null where it cannot be. */
  private @Nullable MappedByteBuffer windowAt(long from) throws IOException {
    long size = file.length();
    if (window == null || from < windowStart || from >= windowEnd() || size < windowEnd()) {
      unmap();
      if (mappable && from < size) {
        map(from, Math.min(WINDOW_BYTES, size - from));
      }
    }
    if (window != null) {
      window.position((int) (from - windowStart));
    }
    return window;
  }

  /**
   * The JVM reports a page that has gone only some time later, so the length is looked at again.
   */
  private void copy(MappedByteBuffer mapped, byte[] target, int start, int count)
      throws IOException {
    // The JVM copies an even length in small units, several times more slowly. None is zero.
    int odd = (count - 1) | 1;
    mapped.get(target, start, odd).get(target, start + odd, count - odd);
    if (file.length() < windowEnd()) {
      throw new IOException(name + " was cut short while it was being read");
    }
  }

  private long windowEnd() {
    return windowStart + (window == null ? 0 : window.capacity());
  }

  private void map(long from, long length) {
    try {
      window = file.getChannel().map(FileChannel.MapMode.READ_ONLY, from, length);
      windowStart = from;
    } catch (IOException unsupported) {
      mappable = false;
    }
  }

  private void unmap() {
    if (window != null) {
      NativeIO.POSIX.munmap(window);
      window = null;
    }
  }
}
