package io.howdah.format.parquet;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where one column of one row group lies, as the footer says. */
final class Chunk {
  private long start;
  private long bytes;
  private long unpackedBytes;
  private long values;
  private Compression compression = Compression.UNCOMPRESSED;
  private @Nullable String refusal;
  private @Nullable ChunkStatistics statistics;

  Chunk(Thrift in, boolean withStatistics) throws IOException {
    for (int id = in.firstField(); id != Thrift.END; id = in.fieldAfter(id)) {
      if (id == 3) {
        readMetadata(in, withStatistics);
      } else if (id == 8) {
        refusal = "is encrypted";
        in.skip();
      } else {
        in.skip();
      }
    }
  }

  /** Zero if even that is encrypted. */
  long start() {
    return start;
  }

  long bytes() {
    return bytes;
  }

  long unpackedBytes() {
    return unpackedBytes;
  }

  long values() {
    return values;
  }

  Compression compression() {
    return compression;
  }

  /** Null if it has none, or they were not asked for. */
  @Nullable ChunkStatistics statistics() {
    return statistics;
  }

  /** Words that follow its column's name to say why it cannot be read; null if it can. */
  @Nullable String refusal() {
    return refusal;
  }

  private void readMetadata(Thrift in, boolean withStatistics) throws IOException {
    for (int id = in.firstField(); id != Thrift.END; id = in.fieldAfter(id)) {
      switch (id) {
        case 2:
          readEncodings(in);
          break;
        case 4:
          readCompression(in.readInt());
          break;
        case 5:
          values = in.readLong();
          break;
        case 6:
          unpackedBytes = in.readLong();
          break;
        case 7:
          bytes = in.readLong();
          break;
        case 9:
        case 11:
          notePage(in.readLong());
          break;
        case 12:
          if (withStatistics) {
            statistics = new ChunkStatistics(in);
          } else {
            in.skip();
          }
          break;
        default:
          in.skip();
      }
    }
  }

  /** Takes the offset of the dictionary or of the first data page. Some writers give 0 for none. */
  private void notePage(long offset) {
    if (offset > 0 && (start == 0 || offset < start)) {
      start = offset;
    }
  }

  private void readEncodings(Thrift in) throws IOException {
    for (int left = in.startList(); left > 0; left--) {
      int number = in.readInt();
      if (!PageEncoding.isKnown(number)) {
        refusal = "has an unknown encoding, number " + number;
      }
    }
  }

  private void readCompression(int number) {
    Compression known = Compression.of(number);
    if (known != null && known.isReadable()) {
      compression = known;
    } else {
      refusal =
          "is compressed with " + (known == null ? "an unknown codec, number " + number : known);
    }
  }
}
