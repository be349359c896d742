package io.howdah.format.parquet;

import io.airlift.compress.Compressor;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import io.howdah.bytes.ByteSink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.jspecify.annotations.Nullable;

/** Packs pages in plain Java; parquet-java's codecs need native libraries. */
final class PageCompressor implements BytesInputCompressor {
  private final Compression compression;
  private final ByteSink joined = new ByteSink(0);
  private final ByteSink packed = new ByteSink(0);
  private @Nullable Compressor compressor;

  PageCompressor(Compression compression) {
    this.compression = compression;
  }

  /** The result holds until the next call. */
  @Override
  public BytesInput compress(BytesInput page) throws IOException {
    if (compression == Compression.UNCOMPRESSED) {
      return page;
    }
    if (compression == Compression.GZIP) {
      try (OutputStream gzip = new GZIPOutputStream(replacing(packed))) {
        page.writeAllTo(gzip);
      }
    } else {
      page.writeAllTo(replacing(joined));
      packJoined();
    }
    return BytesInput.from(packed.buffer(), 0, packed.size());
  }

  @Override
  public CompressionCodecName getCodecName() {
    return CompressionCodecName.valueOf(compression.name());
  }

  @Override
  public void release() {}

  private void packJoined() {
    if (compressor == null) {
      compressor =
          compression == Compression.SNAPPY
              ? new SnappyCompressor()
              : compression == Compression.ZSTD ? new ZstdCompressor() : new Lz4Compressor();
    }
    int room = compressor.maxCompressedLength(joined.size());
    packed.clear();
    packed.reserve(room);
    packed.size(compressor.compress(joined.buffer(), 0, joined.size(), packed.buffer(), 0, room));
  }

  private static OutputStream replacing(ByteSink content) {
    content.clear();
    return new OutputStream() {
      @Override
      public void write(int value) {
        content.put(value);
      }

      @Override
      public void write(byte[] bytes, int start, int length) {
        content.put(bytes, start, length);
      }
    };
  }
}
