package io.howdah.table.parquet;

import io.howdah.row.ByteSink;
import io.howdah.text.BlockStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.IOUtils;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/**
 * Fetches the pages of column chunks one at a time. The library's reader holds a whole row group in
 * memory, however large its writer made it.
 */
final class Pages {
  /** The buffers of all the open chunks together. */
  private static final int BUFFER_BYTES = 1 << 20;

  private static final int LEAST_BUFFER_BYTES = 512;

  private final FSDataInputStream file;
  private final int bufferBytes;
  private final Map<CompressionCodecName, PageCodec> codecs =
      new EnumMap<>(CompressionCodecName.class);
  private final ByteSink packed = new ByteSink(0);
  private final CRC32 checksum = new CRC32();

  Pages(FSDataInputStream file, int columns) {
    this.file = file;
    bufferBytes = Math.max(LEAST_BUFFER_BYTES, BUFFER_BYTES / (columns + 8));
  }

  /** The pages of one column in one row group. */
  final class Chunk {
    private final CompressionCodecName codec;
    private final InputStream in;

    Chunk(ColumnChunkMetaData chunk) {
      codec = chunk.getCodec();
      in = new BufferedInputStream(new Tail(chunk.getStartingPos()), bufferBytes);
    }

    /** Puts the next page, unpacked, in place of the sink's content. */
    PageHeader next(ByteSink page) throws IOException {
      PageHeader header = Util.readPageHeader(in);
      DataPageHeaderV2 second = header.getData_page_header_v2();
      if (codec == CompressionCodecName.UNCOMPRESSED
          || (second != null && !second.isIs_compressed())) {
        read(header, page);
        return header;
      }
      read(header, packed);
      // The second version of pages leaves the levels at their start unpacked.
      int levels =
          second == null
              ? 0
              : second.getRepetition_levels_byte_length()
                  + second.getDefinition_levels_byte_length();
      resize(page, header.getUncompressed_page_size());
      System.arraycopy(packed.buffer(), 0, page.buffer(), 0, levels);
      if (levels < page.size()) {
        codecs
            .computeIfAbsent(codec, PageCodec::new)
            .unpack(packed.buffer(), packed.size(), levels, page.buffer(), page.size());
      }
      return header;
    }

    private void read(PageHeader header, ByteSink into) throws IOException {
      resize(into, header.getCompressed_page_size());
      IOUtils.readFully(in, into.buffer(), 0, into.size());
      if (header.isSetCrc()) {
        checksum.reset();
        checksum.update(into.buffer(), 0, into.size());
        if ((int) checksum.getValue() != header.getCrc()) {
          throw new IOException("a page does not match its checksum");
        }
      }
    }
  }

  private static void resize(ByteSink sink, int size) throws IOException {
    if (size < 0) {
      throw new IOException("a page has an impossible length");
    }
    if (size > Runtime.getRuntime().maxMemory() / 4) {
      throw new IOException(
          "a page of " + (size >> 20) + " MiB needs a heap four times as large; raise -Xmx");
    }
    sink.clear();
    sink.reserve(size);
    sink.size(size);
  }

  /** The file from an offset on. All the chunks share its one stream. */
  private final class Tail extends BlockStream {
    private long position;

    Tail(long position) {
      this.position = position;
    }

    @Override
    public int read(byte[] target, int start, int length) throws IOException {
      int count = file.read(position, target, start, length);
      position += Math.max(count, 0);
      return count;
    }
  }
}
