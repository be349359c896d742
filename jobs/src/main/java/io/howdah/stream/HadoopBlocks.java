package io.howdah.stream;

import io.howdah.bytes.ByteSink;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/**
 * Unpacks the framing of Hadoop's Snappy and LZ4 codecs: each block is its unpacked length, then
 * chunks that each start with their packed length. Hadoop's own reader, and aircompressor's, take a
 * file that ends inside a block for a whole one.
 */
public final class HadoopBlocks extends BlockStream {
  /** A chunk is at most the writer's buffer, which is 256 KiB by default. */
  private static final int LARGEST_CHUNK = 16 << 20;

  private final DataInputStream in;
  private final Unpacker unpacker;
  private final ByteSink packed = new ByteSink(0);
  private final ByteSink chunk = new ByteSink(0);
  private int position;
  private int leftInBlock;

  public HadoopBlocks(InputStream in, Unpacker unpacker) {
    this.in = new DataInputStream(in);
    this.unpacker = unpacker;
  }

  @Override
  public int read(byte[] target, int start, int length) throws IOException {
    while (position == chunk.size()) {
      if (!nextChunk()) {
        return -1;
      }
    }
    int count = Math.min(length, chunk.size() - position);
    System.arraycopy(chunk.buffer(), position, target, start, count);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private boolean nextChunk() throws IOException {
    try {
      while (leftInBlock == 0) {
        int first = in.read();
        if (first < 0) {
          return false;
        }
        leftInBlock = first << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
      }
      unpack(in.readInt());
      return true;
    } catch (EOFException e) {
      throw new IOException("it ends inside a block", e);
    }
  }

  private void unpack(int length) throws IOException {
    if (leftInBlock < 0 || length < 0 || length > LARGEST_CHUNK) {
      throw new IOException("a block has an impossible length");
    }
    packed.readFrom(in, length);
    int room = Math.min(leftInBlock, LARGEST_CHUNK);
    chunk.clear();
    chunk.reserve(room);
    chunk.size(unpacker.unpack(packed.buffer(), 0, length, chunk.buffer(), 0, room));
    leftInBlock -= chunk.size();
    position = 0;
  }
}
