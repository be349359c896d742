package io.howdah.format.parquet;

import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import io.howdah.bytes.ByteSink;
import io.howdah.stream.HadoopBlocks;
import io.howdah.stream.Snappy;
import io.howdah.stream.Unpacker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.io.IOUtils;

/** Unpacks pages in plain Java; parquet-java's codecs need native libraries. Columns share it. */
final class PageDecompressor {
  private static final int GZIP_BUFFER_BYTES = 1 << 13;

  private final ByteSink input = new ByteSink(0);
  private final ByteSink output = new ByteSink(0);
  private final Map<Compression, Unpacker> unpackers = new EnumMap<>(Compression.class);

  /** Where to put a page as it is stored. */
  ByteSink input() {
    return input;
  }

  /** Where to unpack a page that no column keeps whole. */
  ByteSink output() {
    return output;
  }

  /**
   * Fills a page from an offset up to its size, with the input from the same offset on. It may cut
   * the page short at the wanted size.
   */
  void decompress(Compression compression, int from, ByteSink page, int wanted) throws IOException {
    int storedBytes = input.size() - from;
    int bytes = page.size() - from;
    if (compression == Compression.SNAPPY) {
      int first = Math.max(0, Math.min(bytes, wanted - from));
      requireLength(
          Snappy.unpack(input.buffer(), from, storedBytes, page.buffer(), from, bytes, first)
              == bytes);
      page.size(from + first);
    } else if (compression == Compression.GZIP) {
      drain(new GZIPInputStream(stream(from), GZIP_BUFFER_BYTES), from, page);
    } else if (compression == Compression.LZ4 && hasHadoopFraming(from)) {
      drain(new HadoopBlocks(stream(from), unpacker(compression)), from, page);
    } else {
      int count =
          unpacker(compression)
              .unpack(input.buffer(), from, storedBytes, page.buffer(), from, bytes);
      requireLength(count == bytes);
    }
  }

  /**
   * Writers disagreed on what LZ4 means. Hadoop's framing starts with the high byte of a length,
   * and a bare block with the count of its first literals, never zero, in the high four bits.
   */
  private boolean hasHadoopFraming(int from) {
    return (input.buffer()[from] & 0xf0) == 0;
  }

  private InputStream stream(int from) {
    return new ByteArrayInputStream(input.buffer(), from, input.size() - from);
  }

  private static void drain(InputStream unpacked, int from, ByteSink page) throws IOException {
    try (InputStream in = unpacked) {
      IOUtils.readFully(in, page.buffer(), from, page.size() - from);
      requireLength(in.read() < 0);
    }
  }

  private Unpacker unpacker(Compression compression) {
    return unpackers.computeIfAbsent(
        compression,
        unused ->
            (compression == Compression.ZSTD ? new ZstdDecompressor() : new Lz4Decompressor())
                ::decompress);
  }

  private static void requireLength(boolean right) throws IOException {
    if (!right) {
      throw new IOException("a page is not as long as its header says");
    }
  }
}
