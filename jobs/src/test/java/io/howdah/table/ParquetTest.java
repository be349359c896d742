package io.howdah.table;

import static io.howdah.table.TestFolder.CONFIGURATION;
import static io.howdah.table.TestFolder.input;
import static io.howdah.table.TestFolder.output;
import static io.howdah.table.TestFolder.rows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.RunException;
import io.howdah.row.Column;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import io.howdah.row.Type;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.crypto.ColumnEncryptionProperties;
import org.apache.parquet.crypto.FileEncryptionProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetTest {
  /** Dictionaries, plain pages and nulls, in several row groups. */
  private static final String MIXED =
      """
      select i, 'kind ' || i % 7 as kind, if(i % 5 = 0, null, 'né ' || i * 7919) as name,
        if(i % 3 = 0, null, i / 7)::double as ratio, (i / 3)::float as third, i % 2 = 0 as even,
        ((i - 5000) * 1.25)::decimal(12, 2) as price, (i * -1234567.891)::decimal(38, 10) as wide,
        date '1960-01-01' + i::int as born, timestamp '1969-12-31' + to_microseconds(i * 99991234) as seen,
        null::int as nothing
      from range(10000) t(i)""";

  private static final int SMALL_GROUP_BYTES = 128 << 10;

  private static DuckDb duck;
  private TestFolder folder;

  @BeforeAll
  static void connect() throws SQLException {
    duck = new DuckDb();
  }

  @AfterAll
  static void disconnect() throws SQLException {
    duck.close();
  }

  @BeforeEach
  void useFolder(@TempDir File root) {
    folder = new TestFolder(root);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'a,é'                                          | TEXT      | a,é
          ''                                             | TEXT      | ""
          'ab'::blob                                     | TEXT      | ab
          '[1]'::json                                    | TEXT      | [1]
          'f0000000-0000-4000-8000-0000000000AB'::uuid   | TEXT      | f0000000-0000-4000-8000-0000000000ab
          time '03:04:05.60'                             | TEXT      | 03:04:05.6
          true                                           | BOOLEAN   | true
          (-128)::tinyint                                | NUMBER    | -128
          32767::smallint                                | NUMBER    | 32767
          (-2147483648)::int                             | NUMBER    | -2147483648
          (-9223372036854775808)::bigint                 | NUMBER    | -9223372036854775808
          9223372036854775807::bigint                    | NUMBER    | 9223372036854775807
          255::utinyint                                  | NUMBER    | 255
          4294967295::uinteger                           | NUMBER    | 4294967295
          18446744073709551615::ubigint                  | NUMBER    | 18446744073709551615
          12.50::decimal(4, 2)                           | NUMBER    | 12.5
          0::decimal(2, 2)                               | NUMBER    | 0
          (-0.05)::decimal(2, 2)                         | NUMBER    | -0.05
          (-100)::decimal(18, 3)                         | NUMBER    | -100
          (-1)::decimal(38, 2)                           | NUMBER    | -1
          '-9999999999999999999999999999999999999.9'::decimal(38, 1) | NUMBER | -9999999999999999999999999999999999999.9
          0.1::float                                     | NUMBER    | 0.1
          3::double                                      | NUMBER    | 3
          0.1::double + 0.2::double                      | NUMBER    | 0.30000000000000004
          2e23::double                                   | NUMBER    | 200000000000000000000000
          (-1.5e-10)::double                             | NUMBER    | -0.00000000015
          'nan'::double                                  | NUMBER    | NaN
          '-inf'::float                                  | NUMBER    | -Infinity
          date '0001-01-01'                              | DATE      | 0001-01-01
          timestamp '9999-12-31 23:59:59.999999'         | TIMESTAMP | 9999-12-31 23:59:59.999999
          timestamp '2014-01-02 03:04:05'                | TIMESTAMP | 2014-01-02 03:04:05
          '1969-12-31 23:59:59.120'::timestamp_ms        | TIMESTAMP | 1969-12-31 23:59:59.12
          '1678-01-01 00:00:00.000000001'::timestamp_ns  | TIMESTAMP | 1678-01-01 00:00:00.000000001
          '2014-01-02 03:04:05+02'::timestamptz          | TIMESTAMP | 2014-01-02 01:04:05
          """)
  void readsAValueAsTextAndWritesItBackTheSame(String value, Type type, String text)
      throws Exception {
    duck.write(folder.file("in"), "select " + value + " as v union all select null");

    assertThat(folder.read("in").rows()).isEqualTo(rows(text, "~"));
    assertThat(folder.list(input(), "in").schema().column(0).type()).isEqualTo(type);
    assertCopyIsEqual(SMALL_GROUP_BYTES);
  }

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
        folder.file("in"),
        MIXED,
        "row_group_size 4096",
        "compression " + theirs,
        "parquet_version " + version);

    File copy = assertCopyIsEqual(SMALL_GROUP_BYTES, "compress=" + ours);

    assertThat(
            duck.rows("select distinct lower(compression) from parquet_metadata('" + copy + "')"))
        .isEqualTo(rows(theirs));
    assertThat(duck.rows("select num_row_groups > 1 from parquet_file_metadata('" + copy + "')"))
        .isEqualTo(rows("true"));
    assertThat(folder.read("out")).isEqualTo(folder.read("in"));
  }

  @Test
  void aLargeDictionaryServesUntilItIsFull() throws Exception {
    duck.write(
        folder.file("in"),
        """
        select i, 'v' || i % 6000 as repeated, 'v' || i as never,
          if(i % 9 = 0, null, 'value ' || if(i < 50000, i % 5000, i)) as at_first
        from range(150000) t(i)""");

    File copy = assertCopyIsEqual(128 << 20);

    assertThat(
            duck.rows(
                "select path_in_schema || ' ' || list_sort(string_split(encodings, ', ')).list_filter(e -> e like 'PLAIN%').array_to_string('+') from parquet_metadata('"
                    + copy
                    + "') where type = 'BYTE_ARRAY'"))
        .isEqualTo(
            rows("repeated PLAIN_DICTIONARY", "never PLAIN", "at_first PLAIN+PLAIN_DICTIONARY"));
  }

  @Test
  void theSmallestSliceIsARowGroup() throws Exception {
    duck.write(folder.file("in"), MIXED, "row_group_size 2048");

    DataFile file = folder.list(input(), "in").files().get(0);

    assertThat(file.smallestSlice()).isBetween(file.length() / 6, file.length() / 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {997, 30_000, 100_000})
  void slicesGiveEachRowOnce(int sliceBytes) throws Exception {
    duck.write(folder.file("in"), MIXED, "row_group_size 2048");

    assertThat(TestFolder.read(input(), folder.list(input(), "in"), sliceBytes).rows())
        .hasSize(10_000)
        .isEqualTo(folder.read("in").rows());
  }

  @Test
  void bytesReadFollowTheRowsGiven() throws Exception {
    duck.write(folder.file("in"), MIXED);
    InputTable table = folder.list(input(), "in");
    Slice slice = Slice.whole(table.files().get(0));

    try (RowCursor cursor = reader(table, new BitSet()).sample(slice)) {
      for (int row = 0; row < 1_000; row++) {
        cursor.next();
      }
      assertThat(cursor.bytesRead()).isBetween(slice.length() / 10, slice.length() / 10 + 1);
    }
  }

  @Test
  void readsSecondVersionPagesAndRequiredColumns() throws Exception {
    MessageType schema =
        MessageTypeParser.parseMessageType(
            "message m { required int64 id; optional binary name (STRING); optional boolean even; required int96 seen; }");
    byte[] seen =
        ByteBuffer.allocate(12)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putLong(1_000_000_001)
            .putInt(2_440_589)
            .array();
    List<String> expected = new ArrayList<>();
    try (var writer =
        ExampleParquetWriter.builder(new LocalOutputFile(folder.file("in").toPath()))
            .withType(schema)
            .withWriterVersion(ParquetProperties.WriterVersion.PARQUET_2_0)
            .withCompressionCodec(CompressionCodecName.GZIP)
            .withPageRowCountLimit(100)
            .build()) {
      for (long id = 0; id < 500; id++) {
        Group row =
            new SimpleGroup(schema)
                .append("id", id)
                .append("seen", Binary.fromConstantByteArray(seen));
        writer.write(id < 200 ? row : row.append("name", "n" + id).append("even", id % 2 == 0));
        expected.add(
            id
                + (id < 200 ? "|~|~" : "|n" + id + "|" + (id % 2 == 0))
                + "|1970-01-02 00:00:01.000000001");
      }
    }

    assertThat(folder.read("in").rows()).isEqualTo(rows(expected.toArray(String[]::new)));
    assertCopyIsEqual(SMALL_GROUP_BYTES);
    assertThat(folder.read("out")).isEqualTo(folder.read("in"));
  }

  @Test
  void matchesNamesPerFileAndWidensTypes() throws Exception {
    duck.write(
        folder.file("in/day=1/a"), "select 1::int as n, 1.50::decimal(4, 2) as price, 7 as code");
    duck.write(
        folder.file("in/day=2/b"),
        "select 'x' as CODE, 1.500::decimal(9, 3) as price, 5000000000 as n");
    folder.put("in/day=2/empty", "");

    assertThat(folder.read("in", "format=parquet").rows())
        .isEqualTo(rows("1|1.5|7|1", "5000000000|1.5|x|2"));
    assertThat(duck.types(copy(SMALL_GROUP_BYTES)))
        .containsExactly("n BIGINT", "price DECIMAL(38,18)", "code VARCHAR", "day VARCHAR");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[1, 2] | is nested",
        "{x: 1} | is nested",
        "map {1: 2} | is nested",
        "interval 1 day | has the type INTERVAL"
      })
  void refusesAColumnWithNoTextOnlyIfItIsUsed(String value, String reason) throws Exception {
    duck.write(folder.file("in"), "select " + value + " as odd, 7 as id");

    assertOnlyOddIsRefused(reason);
  }

  @Test
  void refusesAnEncryptedColumnOnlyIfItIsUsed() throws Exception {
    MessageType schema =
        MessageTypeParser.parseMessageType("message m { required int32 odd; required int32 id; }");
    byte[] key = "sixteen byte key".getBytes(ISO_8859_1);
    ColumnPath odd = ColumnPath.get("odd");
    FileEncryptionProperties encryption =
        FileEncryptionProperties.builder(key)
            .withPlaintextFooter()
            .withEncryptedColumns(
                Map.of(odd, ColumnEncryptionProperties.builder(odd).withKey(key).build()))
            .build();
    try (var writer =
        ExampleParquetWriter.builder(new LocalOutputFile(folder.file("in").toPath()))
            .withType(schema)
            .withEncryption(encryption)
            .build()) {
      writer.write(new SimpleGroup(schema).append("odd", 1).append("id", 7));
    }

    assertOnlyOddIsRefused("is encrypted");
  }

  private void assertOnlyOddIsRefused(String reason) throws IOException {
    InputTable table = folder.list(input(), "in");
    BitSet id = BitSet.valueOf(new long[] {0b10});

    table.requireReadable(id);
    try (RowCursor cursor = reader(table, id).open(Slice.whole(table.files().get(0)))) {
      assertThat(cursor.next()).isTrue();
      assertThat(cursor.row().text(1)).isEqualTo("7");
    }
    assertThatThrownBy(() -> table.requireReadable(table.schema().everyColumn()))
        .hasMessageContaining("column 'odd' " + reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "unhex('ff') | is not UTF-8",
        "date 'infinity' | outside the years",
        "timestamp '10000-01-01' | outside the years"
      })
  void aValueWithNoTextMakesABadRow(String value, String reason) throws Exception {
    duck.write(
        folder.file("in"),
        "select if(i % 50 = 1, " + value + ", null) as v, i from range(100) t(i)");

    assertThatThrownBy(() -> folder.read("in"))
        .hasMessageContainingAll("row 2: column v", reason, "bad-rows");
    TestFolder.Result kept = folder.read("in", "bad-rows=2");
    assertThat(kept.rejects()).containsExactly("2: ,1", "52: ,51");
    assertThat(kept.rows()).hasSize(98).startsWith(rows("~|0").get(0), rows("~|2").get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "NUMBER | int64 | 9223372036854775808",
        "NUMBER | int64 | 1.5",
        "NUMBER | int8 | -129",
        "NUMBER | uint32 | -1",
        "NUMBER | uint64 | 18446744073709551616",
        "NUMBER | decimal(4,2) | 100",
        "NUMBER | float | 1000000000000000000000000000000000000000",
        "NUMBER | | 0.1234567890123456789",
        "NUMBER | | NaN",
        "TIMESTAMP | | 2014-01-02 03:04:05.0000001",
        "TIMESTAMP | timestamp(nanos) | 2300-01-01 00:00:00"
      })
  void refusesAValueThatDoesNotFit(Type type, String storedAs, String value) throws Exception {
    Schema schema = new Schema(List.of(new Column("v", type, storedAs)));
    try (RowWriter writer =
        new TableOutput(output("format=parquet"), schema)
            .create(CONFIGURATION, folder.path("out"), "part")) {
      assertThatThrownBy(() -> writer.accept(Row.of(value)))
          .isInstanceOf(RunException.class)
          .hasMessageContainingAll("output t: column v: '" + value + "' does not fit", "text(v)");
    }
  }

  @Test
  void aPublishedTableWithNoRowsKeepsItsColumns() throws Exception {
    File part = folder.publish("out", List.of("a b", "c.d"), List.of(), "format=parquet");

    assertThat(duck.types(part)).containsExactly("a b VARCHAR", "c.d VARCHAR");
    assertThat(folder.read("out").columns()).containsExactly("a b", "c.d");
    assertThat(folder.read("out").rows()).isEmpty();
  }

  @Test
  void refusesATruncatedOrDamagedFile() throws Exception {
    File part =
        folder.publish("out", List.of("a"), rows("precious"), "format=parquet", "compress=none");
    String bytes = new String(Files.readAllBytes(part.toPath()), ISO_8859_1);
    folder.put("changed", TestFolder.raw(bytes.replaceFirst("precious", "previous")));

    assertThatThrownBy(() -> folder.read("changed")).hasMessageContainingAll("damaged", "checksum");
    for (int length = 5; length < bytes.length(); length += 7) {
      folder.put("cut", TestFolder.raw(bytes.substring(0, length)));
      assertThatThrownBy(() -> folder.read("cut")).hasMessageContaining("truncated");
    }
  }

  @Test
  void refusesWhatDoesNotGoWithParquet() throws Exception {
    folder.put("a.csv", "PAR1,b\n1,2\n");
    duck.write(folder.file("in"), "select 1 as a");
    duck.write(folder.file("brotli"), "select 1 as a", "compression brotli");

    assertThat(folder.read("a.csv").rows()).isEqualTo(rows("1|2"));
    assertThatThrownBy(() -> folder.read("a.csv", "format=parquet"))
        .hasMessageContaining("is not a Parquet file");
    assertThatThrownBy(() -> folder.read("in", "columns=b"))
        .hasMessageContaining("names its own columns");
    assertThatThrownBy(() -> folder.read("brotli")).hasMessageContaining("compressed with BROTLI");
    assertThatThrownBy(() -> output("format=parquet", "null-as=x"))
        .hasMessageContaining("'null-as' is for text");
  }

  private static InputReader reader(InputTable table, BitSet needed) {
    return new InputReader(CONFIGURATION, input(), table.schema(), needed, reject -> {});
  }

  /** Has DuckDB compare the file {@code in} with a copy. */
  private File assertCopyIsEqual(int groupBytes, String... settings) throws Exception {
    File copy = copy(groupBytes, settings);
    File original =
        Files.copy(folder.file("in").toPath(), folder.file("in.parquet").toPath()).toFile();
    assertThat(duck.types(copy)).isEqualTo(duck.types(original));
    assertThat(duck.difference(original, copy)).isEmpty();
    return copy;
  }

  /** Writes the table {@code in} to {@code out}. */
  private File copy(int groupBytes, String... settings) throws IOException {
    Schema schema = folder.list(input(), "in").schema();
    String[] all =
        Stream.concat(Stream.of("format=parquet"), Stream.of(settings)).toArray(String[]::new);
    try (RowWriter writer =
        new TableOutput(output(all), schema)
            .create(CONFIGURATION, folder.path("out/part.parquet"), groupBytes, new CRC32())) {
      for (List<String> row : folder.read("in").rows()) {
        writer.accept(Row.of(row.toArray(String[]::new)));
      }
    }
    return folder.file("out/part.parquet");
  }
}
