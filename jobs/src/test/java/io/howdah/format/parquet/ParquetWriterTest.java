package io.howdah.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.sun.management.ThreadMXBean;
import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.batch.SpeltRows;
import io.howdah.error.BadValueException;
import io.howdah.error.Hints;
import io.howdah.type.DataType;
import io.howdah.type.DataType.Name;
import java.lang.management.ManagementFactory;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ParquetWriterTest extends WithDuckDb {
  static Stream<Arguments> stored() {
    return Stream.of(
        arguments(
            DataType.NUMBER,
            "-12345678901234567890.5",
            "DECIMAL(38,18)",
            "-12345678901234567890.500000000000000000"),
        arguments(DataType.NUMBER, "-12.5", "DECIMAL(38,18)", "-12.500000000000000000"),
        arguments(DataType.decimal(4, 1), "999.900", "DECIMAL(4,1)", "999.9"),
        arguments(
            DataType.ROUNDED,
            "0.3333333333333333333333333333333333",
            "DOUBLE",
            "0.3333333333333333"),
        arguments(DataType.BIGINT, "-7.00", "BIGINT", "-7"),
        arguments(DataType.UNTYPED, "007", "VARCHAR", "007"),
        arguments(DataType.MIXED, "1.5", "VARCHAR", "1.5"),
        arguments(DataType.time(3, false), "03:04:05.6", "TIME", "03:04:05.6"),
        arguments(
            DataType.timestamp(3, false),
            "1969-12-31 23:59:59.5",
            "TIMESTAMP",
            "1969-12-31 23:59:59.5"),
        arguments(DataType.INT96, "1969-12-31 23:59:59.5", "TIMESTAMP", "1969-12-31 23:59:59.5"));
  }

  @ParameterizedTest
  @MethodSource("stored")
  void storesAValueOfAnyScale(DataType type, String value, String theirType, String theirValue)
      throws Exception {
    Contents.write(out, type, "UTC", value, "~");

    assertThat(duck.types(out)).containsExactly("v " + theirType);
    assertThat(ask("select v::varchar from FILE", out)).containsExactly(theirValue, null);
  }

  static Stream<Arguments> misfits() {
    return Stream.of(
        arguments(DataType.BIGINT, "9223372036854775808", ""),
        arguments(DataType.BIGINT, "1.5", ""),
        arguments(DataType.of(Name.TINYINT), "-129", ""),
        arguments(DataType.of(Name.UINT), "-1", ""),
        arguments(DataType.of(Name.UBIGINT), "18446744073709551616", ""),
        arguments(DataType.decimal(4, 2), "100", ""),
        arguments(DataType.decimal(4, 2), "0.125", "select round(v, 2), or "),
        arguments(DataType.NUMBER, "100000000000000000000", ""),
        arguments(DataType.NUMBER, "0.1234567890123456789", "select round(v, 18), or "),
        arguments(DataType.ROUNDED, "1" + "0".repeat(400), ""),
        arguments(DataType.TIMESTAMP, "2014-01-02 03:04:05.0000001", ""),
        arguments(DataType.timestamp(9, false), "2300-01-01 00:00:00", ""),
        arguments(DataType.time(3, false), "03:04:05.0001", ""),
        arguments(DataType.of(Name.UUID), "f0000000", ""));
  }

  @ParameterizedTest
  @MethodSource("misfits")
  void refusesAValueThatDoesNotFit(DataType type, String value, String otherFix) {
    assertThatThrownBy(() -> Contents.write(out, type, "UTC", value))
        .isInstanceOf(BadValueException.class)
        .hasMessageContainingAll(
            "column v: " + Hints.quote(value) + " does not fit the column's Parquet type",
            "fix: " + otherFix + "write it as a string, by selecting text(v)");
    assertThatThrownBy(Contents.of(out)::rows).hasMessage("it does not end with a footer");
  }

  @Test
  void aColumnOfNullsKeepsItsLackOfAType() throws Exception {
    Contents.write(out, DataType.NULL, "UTC", "~", "~");

    assertThat(ask("select v from FILE", out)).containsExactly(null, null);
    assertThat(Contents.of(out).types()).containsExactly(DataType.NULL);
    assertThat(Contents.of(out).rows()).containsExactly("~", "~");
  }

  @Test
  void writesOnlyTheSelectedRows() throws Exception {
    duck.write(in, MIXED);
    Contents source = Contents.of(in).inBatchesOf(999);
    List<String> names = source.names();

    try (ParquetWriter writer =
        Contents.writer(out, names, source.types(), "snappy", SMALL_GROUP_BYTES, ZoneOffset.UTC)) {
      source.forEachBatch(
          batch -> {
            writer.accept(batch.with(new Selection(999)));
            writer.accept(batch.with(new Selection(999).where(batch.rows(), row -> row % 3 == 1)));
          });
    }

    List<String> all = source.rows();
    assertThat(Contents.of(out).rows())
        .isEqualTo(
            IntStream.range(0, all.size()).filter(i -> i % 3 == 1).mapToObj(all::get).toList());
  }

  @Test
  void aBatchOfLongValuesDoesNotOutgrowAGroup() throws Exception {
    duck.write(in, "select repeat(md5(i::varchar), 100) as v from range(1000) t(i)");

    assertCopyIsEqual("none", SMALL_GROUP_BYTES);

    assertThat(Contents.of(out).open(ParquetFile::largestGroupBytes))
        .isLessThan(SMALL_GROUP_BYTES * 5 / 4);
  }

  @Test
  void aLargeDictionaryServesUntilItIsFull() throws Exception {
    duck.write(
        in,
        """
        select i, 'v' || i % 6000 as repeated, 'v' || i as never,
          if(i % 9 = 0, null, 'value ' || if(i < 50000, i % 5000, i)) as at_first
        from range(150000) t(i)""");

    assertCopyIsEqual("snappy", 128 << 20);

    assertThat(
            ask(
                "select path_in_schema || ' ' || list_sort(string_split(encodings, ', ')).list_filter(e -> e like 'PLAIN%').array_to_string('+') from parquet_metadata(FILE) where type = 'BYTE_ARRAY'",
                out))
        .containsExactly(
            "repeated PLAIN_DICTIONARY", "never PLAIN", "at_first PLAIN+PLAIN_DICTIONARY");
  }

  @Test
  void decimalsThatRepeatHaveADictionary() throws Exception {
    duck.write(
        in,
        """
        select (i % 50 - 20)::decimal(15, 2) as few, (i % 50 - 20)::decimal(38, 18) as wide,
          (i * 1000003 - 9999999999)::decimal(22, 3) as many
        from range(50000) t(i)""");

    assertCopyIsEqual("snappy", 128 << 20);

    assertThat(
            ask(
                "select path_in_schema from parquet_metadata(FILE) where encodings like '%DICTIONARY%'",
                out))
        .containsExactly("few", "wide");
  }

  @Test
  void pagesMayBeAllNullAndValuesMayDifferOnlyInLength() throws Exception {
    duck.write(
        in,
        """
        select i, if(i < 30000, null, i % 5) as late, if(i between 9000 and 65000, null, i % 5) as gap,
          repeat(chr(0), i % 12) as zeros, 'same' as same, if(i < 30000, null, i % 3 = 0) as truth
        from range(70000) t(i)""");

    assertCopyIsEqual("snappy", 128 << 20);
  }

  @Test
  void aGroupHasTheStatisticsThatDuckDbGivesIt() throws Exception {
    duck.write(in, MIXED);
    String query =
        "select concat_ws(' ', path_in_schema, stats_min_value, stats_max_value, stats_null_count) from parquet_metadata(FILE)";

    Contents.of(in).copyTo(out, "snappy", 128 << 20);

    assertThat(ask(query, out)).isEqualTo(ask(query, in));
  }

  @Test
  void aColumnOfFewValuesTakesLittleMemory() throws Exception {
    int columns = 2000;
    List<String> names = IntStream.range(0, columns).mapToObj(i -> "c" + i).toList();
    List<DataType> types = Collections.nCopies(columns, DataType.STRING);
    Batch batch = SpeltRows.batch(types, List.of(names, names));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    try (ParquetWriter writer =
        Contents.writer(out, names, types, "snappy", 16 << 20, ZoneOffset.UTC)) {
      long before = threads.getCurrentThreadAllocatedBytes();
      writer.accept(batch);
      assertThat((threads.getCurrentThreadAllocatedBytes() - before) / columns).isLessThan(6 << 10);
    }

    assertThat(Contents.of(out).rows()).containsOnly(String.join("|", names)).hasSize(2);
  }

  @Test
  void aFileWithNoRowsKeepsItsColumns() throws Exception {
    Contents.writer(
            out,
            List.of("a b", "c.d"),
            List.of(DataType.UNTYPED, DataType.DATE),
            "snappy",
            SMALL_GROUP_BYTES,
            ZoneOffset.UTC)
        .close();

    assertThat(duck.types(out)).containsExactly("a b VARCHAR", "c.d DATE");
    assertThat(Contents.of(out).names()).containsExactly("a b", "c.d");
    assertThat(Contents.of(out).rows()).isEmpty();
  }
}
