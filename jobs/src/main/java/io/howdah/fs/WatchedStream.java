package io.howdah.fs;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.PositionedReadable;
import org.apache.hadoop.fs.Seekable;
import org.jspecify.annotations.Nullable;

/**
 * A stored file as a decoder reads it. Decoders report a failure of the storage, such as a missing
 * block, just as they report damage, so it is noted here on its way up.
 */
public final class WatchedStream extends FSInputStream {
  @FunctionalInterface
  private interface Access {
    int run() throws IOException;
  }

  private final InputStream in;
  private @Nullable Exception failure;

  /** It can seek if the given stream can. */
  public WatchedStream(InputStream in) {
    this.in = in;
  }

  /** Returns only if the storage has not failed, which leaves the file's content to blame. */
  public void rethrowFailure() throws IOException {
    if (failure instanceof IOException) {
      throw (IOException) failure;
    }
    if (failure != null) {
      throw (RuntimeException) failure;
    }
  }

  @Override
  public int read() throws IOException {
    return watch(in::read);
  }

  @Override
  public int read(byte[] target, int start, int length) throws IOException {
    return watch(() -> in.read(target, start, length));
  }

  @Override
  public int read(long position, byte[] target, int start, int length) throws IOException {
    return watch(() -> ((PositionedReadable) in).read(position, target, start, length));
  }

  @Override
  public void seek(long position) throws IOException {
    watch(
        () -> {
          ((Seekable) in).seek(position);
          return 0;
        });
  }

  @Override
  public long getPos() throws IOException {
    return ((Seekable) in).getPos();
  }

  @Override
  public boolean seekToNewSource(long position) {
    return false;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private int watch(Access access) throws IOException {
    try {
      return access.run();
    } catch (IOException | RuntimeException e) {
      // Only damage sends a decoder past the end.
      failure = e instanceof EOFException ? failure : e;
      throw e;
    }
  }
}
