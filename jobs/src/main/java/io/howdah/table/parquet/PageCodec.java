package io.howdah.table.parquet;

import io.airlift.compress.Compressor;
import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import io.howdah.row.ByteSink;
import io.howdah.text.HadoopBlocks;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.io.IOUtils;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.jspecify.annotations.Nullable;

/** Packs and unpacks pages in plain Java; parquet-java's codecs need native libraries. */
final class PageCodec implements BytesInputCompressor {
  private final CompressionCodecName name;
  private final ByteSink packed = new ByteSink(0);
  private @Nullable Compressor compressor;
  private @Nullable Decompressor decompressor;

  PageCodec(CompressionCodecName name) {
    this.name = name;
  }

  /** The codec for a value of the {@code compress} option. */
  static PageCodec named(String option) {
    switch (option) {
      case "none":
        return new PageCodec(CompressionCodecName.UNCOMPRESSED);
      case "lz4":
        return new PageCodec(CompressionCodecName.LZ4_RAW);
      default:
        return new PageCodec(CompressionCodecName.valueOf(option.toUpperCase(Locale.ROOT)));
    }
  }

  static boolean reads(CompressionCodecName name) {
    return name != CompressionCodecName.BROTLI && name != CompressionCodecName.LZO;
  }

  /** Fills the target from an offset up to its end, with the bytes from the same offset on. */
  void unpack(byte[] bytes, int size, int from, byte[] target, int end) throws IOException {
    if (name == CompressionCodecName.GZIP || name == CompressionCodecName.LZ4) {
      InputStream stored = new ByteArrayInputStream(bytes, from, size - from);
      try (InputStream in =
          name == CompressionCodecName.GZIP
              ? new GZIPInputStream(stored)
              : new HadoopBlocks(stored, new Lz4Decompressor())) {
        IOUtils.readFully(in, target, from, end - from);
        requireLength(in.read() < 0);
      }
    } else {
      int count = decompressor().decompress(bytes, from, size - from, target, from, end - from);
      requireLength(count == end - from);
    }
  }

  /** The result holds until the next call. */
  @Override
  public BytesInput compress(BytesInput page) throws IOException {
    if (name == CompressionCodecName.UNCOMPRESSED) {
      return page;
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream(Math.toIntExact(page.size()));
    try (OutputStream sink = name == CompressionCodecName.GZIP ? new GZIPOutputStream(out) : out) {
      page.writeAllTo(sink);
    }
    return name == CompressionCodecName.GZIP ? BytesInput.from(out) : pack(out.toByteArray());
  }

  @Override
  public CompressionCodecName getCodecName() {
    return name;
  }

  @Override
  public void release() {}

  private BytesInput pack(byte[] page) {
    if (compressor == null) {
      compressor =
          name == CompressionCodecName.SNAPPY
              ? new SnappyCompressor()
              : name == CompressionCodecName.ZSTD ? new ZstdCompressor() : new Lz4Compressor();
    }
    int room = compressor.maxCompressedLength(page.length);
    packed.reserve(room);
    int size = compressor.compress(page, 0, page.length, packed.buffer(), 0, room);
    return BytesInput.from(packed.buffer(), 0, size);
  }

  private Decompressor decompressor() {
    if (decompressor == null) {
      decompressor =
          name == CompressionCodecName.SNAPPY
              ? new SnappyDecompressor()
              : name == CompressionCodecName.ZSTD ? new ZstdDecompressor() : new Lz4Decompressor();
    }
    return decompressor;
  }

  private static void requireLength(boolean right) throws IOException {
    if (!right) {
      throw new IOException("a page is not as long as its header says");
    }
  }
}
