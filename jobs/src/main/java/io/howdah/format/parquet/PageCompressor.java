package io.howdah.format.parquet;

import io.airlift.compress.Compressor;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import io.howdah.bytes.ByteSink;
import java.io.ByteArrayOutputStream;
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
    ByteArrayOutputStream out = new ByteArrayOutputStream(Math.toIntExact(page.size()));
    try (OutputStream sink = compression == Compression.GZIP ? new GZIPOutputStream(out) : out) {
      page.writeAllTo(sink);
    }
    return compression == Compression.GZIP ? BytesInput.from(out) : pack(out.toByteArray());
  }

  @Override
  public CompressionCodecName getCodecName() {
    return CompressionCodecName.valueOf(compression.name());
  }

  @Override
  public void release() {}

  private BytesInput pack(byte[] page) {
    if (compressor == null) {
      compressor =
          compression == Compression.SNAPPY
              ? new SnappyCompressor()
              : compression == Compression.ZSTD ? new ZstdCompressor() : new Lz4Compressor();
    }
    int room = compressor.maxCompressedLength(page.length);
    packed.reserve(room);
    int size = compressor.compress(page, 0, page.length, packed.buffer(), 0, room);
    return BytesInput.from(packed.buffer(), 0, size);
  }
}
