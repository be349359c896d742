package io.howdah.format.parquet;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.airlift.compress.lz4.Lz4Compressor;
import io.howdah.batch.Batch;
import io.howdah.batch.Dictionary;
import io.howdah.batch.TextVector;
import io.howdah.error.RunException;
import io.howdah.type.DataType;
import java.nio.ByteBuffer;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Encodings, codecs, batches and slices. */
class ParquetReaderTest extends WithDuckDb {
  @ParameterizedTest
  @CsvSource({
    "uncompressed, v1, none",
    "snappy, v1, snappy",
    "gzip, v2, gzip",
    "zstd, v2, zstd",
    "lz4_raw, v1, lz4"
  })
  void agreesWithDuckDbUnderEveryCodecAndEncoding(String theirs, String version, String ours)
      throws Exception {
    duck.write(
        in, MIXED, "row_group_size 4096", "compression " + theirs, "parquet_version " + version);

    assertCopyIsEqual(ours, SMALL_GROUP_BYTES);

    assertThat(ask("select distinct lower(compression) from parquet_metadata(FILE)", out))
        .containsExactly(theirs);
    assertThat(ParquetJava.footer(out).getRow_groups()).hasSizeGreaterThan(1);
    assertThat(Contents.of(in).inBatchesOf(7).rows()).isEqualTo(Contents.of(in).rows());
  }

  @ParameterizedTest
  @CsvSource({
    "PARQUET_1_0, true, 1024",
    "PARQUET_1_0, false, 33",
    "PARQUET_2_0, true, 33",
    "PARQUET_2_0, false, 1024",
    "PARQUET_2_0, false, 1"
  })
  void readsPagesThatEndAtDifferentRows(WriterVersion version, boolean dictionary, int capacity)
      throws Exception {
    List<String> expected = new ArrayList<>();
    ParquetJava.write(
        in,
        """
        message m { required int64 id; optional binary name (STRING); optional boolean even; required int96 seen;
          optional float half; optional fixed_len_byte_array(2) code; optional int32 rare; }""",
        options ->
            options
                .withWriterVersion(version)
                .withDictionaryEncoding(dictionary)
                .withByteStreamSplitEncoding(true)
                .withCompressionCodec(CompressionCodecName.GZIP)
                .withPageSize(300)
                .withDictionaryPageSize(2000)
                .withMinRowCountForPageSizeCheck(7),
        2000,
        (row, id) -> {
          row.append("id", (long) id).append("seen", ParquetJava.int96(86_401, 1));
          boolean full = id >= 200 && id % 3 > 0;
          if (full) {
            row.append("name", "n" + id / 4)
                .append("even", id % 2 == 0)
                .append("half", id + 0.5f)
                .append("code", "c" + id % 10);
          }
          if (id % 900 == 0) {
            row.append("rare", -id);
          }
          String format = full ? "%d|n%d|%b|%s|%1$d.5|c%d|%s" : "%d|~|~|%4$s|~|~|%6$s";
          expected.add(
              format.formatted(
                  id,
                  id / 4,
                  id % 2 == 0,
                  "1970-01-02 00:00:01.000000001",
                  id % 10,
                  id % 900 == 0 ? -id : "~"));
        });

    assertThat(Contents.of(in).inBatchesOf(capacity).rows()).isEqualTo(expected);
  }

  @Test
  void valuesThatShareALongPrefixComeAFewAtATime() throws Exception {
    String prefix = "x".repeat(100_000);
    ParquetJava.write(
        in,
        "message m { required binary v (STRING); }",
        options ->
            options.withWriterVersion(WriterVersion.PARQUET_2_0).withDictionaryEncoding(false),
        100,
        (row, i) -> row.append("v", prefix + i));
    List<Long> sizes = new ArrayList<>();

    Contents.of(in).forEachBatch(batch -> sizes.add(batch.bytes()));

    assertThat(sizes).hasSizeGreaterThan(1).allMatch(bytes -> bytes < 2 << 20);
    assertThat(Contents.of(in).rows())
        .isEqualTo(IntStream.range(0, 100).mapToObj(i -> prefix + i).toList());
  }

  @Test
  void textStaysADictionaryForEachChunk() throws Exception {
    duck.write(
        in,
        "select if(i % 5 = 0, null, 'v' || (i + i // 4096) % 7) as v from range(8192) t(i)",
        "row_group_size 4096");
    Map<Dictionary, Map<Integer, Set<String>>> seen = new HashMap<>();

    Contents.of(in)
        .forEachBatch(
            batch -> {
              TextVector texts = (TextVector) batch.column(0);
              var byId =
                  seen.computeIfAbsent(requireNonNull(texts.dictionary()), key -> new HashMap<>());
              for (int row = 0; row < batch.rows().size(); row++) {
                byId.computeIfAbsent(texts.ids()[row], id -> new HashSet<>()).add(texts.text(row));
              }
            });

    assertThat(seen)
        .hasSize(2)
        .allSatisfy(
            (dictionary, byId) -> {
              assertThat(dictionary.size()).isEqualTo(8);
              assertThat(byId).containsOnlyKeys(0, 1, 2, 3, 4, 5, 6, 7);
              assertThat(byId.values()).allMatch(values -> values.size() == 1);
            });
  }

  @ParameterizedTest
  @ValueSource(ints = {997, 30_000, 100_000})
  void slicesGiveEachRowOnce(int sliceBytes) throws Exception {
    duck.write(in, MIXED, "row_group_size 2048");
    List<String> rows = new ArrayList<>();

    for (long start = 0; start < in.length(); start += sliceBytes) {
      rows.addAll(Contents.of(in).rows(start, start + sliceBytes));
    }

    assertThat(rows).hasSize(10_000).isEqualTo(Contents.of(in).rows());
  }

  @Test
  void countsRowsWithNoColumns() throws Exception {
    duck.write(in, "select i from range(8192) t(i)", "row_group_size 2048");

    List<String> batches =
        Contents.of(in)
            .open(
                parquet -> {
                  ParquetReader reader =
                      parquet.reader(
                          in.length() / 2, in.length(), new int[0], 1536, ZoneOffset.UTC);
                  List<String> seen = new ArrayList<>();
                  for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                    seen.add(
                        batch.rows().size()
                            + " from "
                            + reader.firstRow()
                            + ", "
                            + reader.progress());
                  }
                  return seen;
                });

    assertThat(batches)
        .containsExactly(
            "1536 from 4097, 0.375",
            "512 from 5633, 0.5",
            "1536 from 6145, 0.875",
            "512 from 7681, 1.0");
  }

  @Test
  void aRowOverTheLimitFailsTheRun() throws Exception {
    duck.write(
        in, "select repeat('a', i * 9000000) as a, repeat('b', 9000000) as b from range(2) t(i)");

    assertThatThrownBy(() -> Contents.of(in).forEachBatch(batch -> {}))
        .isInstanceOf(RunException.class)
        .hasMessageStartingWith("row 2: the row is longer than the limit of 16 MiB");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void readsLz4WithAndWithoutHadoopsFraming(boolean framed) throws Exception {
    Contents.write(in, DataType.STRING, "UTC", "abc".repeat(50), "~");
    ParquetJava.alterPage(
        in,
        (header, body) -> {
          byte[] block = new byte[1000];
          int size = new Lz4Compressor().compress(body, 0, body.length, block, 0, block.length);
          return framed
              ? ByteBuffer.allocate(size + 8)
                  .putInt(body.length)
                  .putInt(size)
                  .put(block, 0, size)
                  .array()
              : Arrays.copyOf(block, size);
        });
    ParquetJava.alterFooter(
        in,
        footer -> footer.row_groups.get(0).columns.get(0).meta_data.setCodec(CompressionCodec.LZ4));

    assertThat(Contents.of(in).rows()).containsExactly("abc".repeat(50), "~");
  }

  @Test
  void readsLevelsInTheOldBitPacking() throws Exception {
    Contents.write(in, DataType.BIGINT, "UTC", "1", "~", "~");
    ParquetJava.alterPage(
        in,
        (header, body) -> {
          header.data_page_header.setDefinition_level_encoding(Encoding.BIT_PACKED);
          return new byte[] {(byte) 0b1000_0000, 7, 0, 0, 0, 0, 0, 0, 0};
        });

    assertThat(Contents.of(in).rows()).containsExactly("7", "~", "~");
  }
}
