package io.howdah.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.NumberVector;
import io.howdah.value.Floats;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each type's values, and the form that they take in vectors. */
class ValuesTest extends WithDuckDb {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'a,é'                                          | string           | a,é
          ''                                             | string           | ""
          'ab'::blob                                     | binary           | ab
          '[1]'::json                                    | json             | [1]
          'f0000000-0000-4000-8000-0000000000AB'::uuid   | uuid             | f0000000-0000-4000-8000-0000000000ab
          time '03:04:05.60'                             | time(6)          | 03:04:05.6
          time '24:00:00'                                | time(6)          | 24:00:00
          true                                           | boolean          | true
          (-128)::tinyint                                | tinyint          | -128
          32767::smallint                                | smallint         | 32767
          (-2147483648)::int                             | int              | -2147483648
          (-9223372036854775808)::bigint                 | bigint           | -9223372036854775808
          9223372036854775807::bigint                    | bigint           | 9223372036854775807
          255::utinyint                                  | utinyint         | 255
          65535::usmallint                               | usmallint        | 65535
          4294967295::uinteger                           | uint             | 4294967295
          18446744073709551615::ubigint                  | ubigint          | 18446744073709551615
          12.50::decimal(4, 2)                           | decimal(4,2)     | 12.5
          0::decimal(2, 2)                               | decimal(2,2)     | 0
          (-0.05)::decimal(2, 2)                         | decimal(2,2)     | -0.05
          (-100)::decimal(18, 3)                         | decimal(18,3)    | -100
          (-1)::decimal(38, 2)                           | decimal(38,2)    | -1
          (-0.5)::decimal(38, 38)                        | decimal(38,38)   | -0.5
          '-9999999999999999999999999999999999999.9'::decimal(38, 1) | decimal(38,1) | -9999999999999999999999999999999999999.9
          0.1::float                                     | float            | 0.1
          3::double                                      | double           | 3
          0.1::double + 0.2::double                      | double           | 0.30000000000000004
          2e23::double                                   | double           | 200000000000000000000000
          (-1.5e-10)::double                             | double           | -0.00000000015
          'nan'::double                                  | double           | NaN
          '-inf'::float                                  | float            | -Infinity
          date '0001-01-01'                              | date             | 0001-01-01
          timestamp '9999-12-31 23:59:59.999999'         | timestamp        | 9999-12-31 23:59:59.999999
          timestamp '2014-01-02 03:04:05'                | timestamp        | 2014-01-02 03:04:05
          '1969-12-31 23:59:59.120'::timestamp_ms        | timestamp(3)     | 1969-12-31 23:59:59.12
          '1678-01-01 00:00:00.000000001'::timestamp_ns  | timestamp(9)     | 1678-01-01 00:00:00.000000001
          '2014-01-02 03:04:05+02'::timestamptz          | timestamp(6,utc) | 2014-01-02 01:04:05
          """)
  void readsAValueAndWritesItBackTheSame(String value, String type, String text) throws Exception {
    duck.write(in, "select " + value + " as v union all select null");

    assertThat(Contents.of(in).rows()).containsExactly(text, "~");
    assertThat(Contents.of(in).types().get(0)).hasToString(type);
    assertCopyIsEqual("snappy", SMALL_GROUP_BYTES);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(i * 1.25 - 1e6::int)::decimal(38, 18) | 2",
        "(i * 1000003)::decimal(38, 10) | 0",
        "(i % 3 * 12.5)::decimal(38, 18) | 1",
        "(i * 0.125)::decimal(38, 30) | 3",
        "(9223372036854775807 - i)::ubigint | 0"
      })
  void valuesThatFitAreLongsWhateverTheType(String value, int scale) throws Exception {
    duck.write(in, "select if(i % 7 = 0, null, " + value + ") as v from range(1000) t(i)");

    assertThat(forms(in)).containsExactly("scale " + scale);
    assertCopyIsEqual("none", SMALL_GROUP_BYTES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"i", "i % 2"})
  void onlyTheBatchWithALargeValueIsWide(String small) throws Exception {
    duck.write(
        in,
        "select if(i = 1500, 18446744073709551615, "
            + small
            + ")::ubigint as v from range(3000) t(i)");

    assertThat(forms(in)).containsExactly("scale 0", "wide", "scale 0");
    assertCopyIsEqual("none", SMALL_GROUP_BYTES);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 5000, scale 6",
    "0, 5001, scale 9",
    "-62135596800, 5000, scale 6",
    "-62135596800, 1, wide"
  })
  void int96HasNoFinerScaleThanItNeeds(long second, int nano, String form) throws Exception {
    ParquetJava.write(
        in,
        "message m { required int96 v; }",
        UnaryOperator.identity(),
        2,
        (row, i) -> row.append("v", ParquetJava.int96(second + i, i * nano)));

    assertThat(forms(in)).containsExactly(form);
    assertThat(Contents.of(in).rows().get(1))
        .isEqualTo(
            LocalDateTime.ofEpochSecond(second + 1, nano, ZoneOffset.UTC)
                .toString()
                .replace('T', ' '));
    assertCopyIsEqual("none", SMALL_GROUP_BYTES);
  }

  @ParameterizedTest
  @CsvSource({"9, 2", "18, 18", "19, 0", "30, 7", "38, 18", "38, 25", "76, 18"})
  void decimalsOfEverySizeSurviveAsBytes(int precision, int scale) throws Exception {
    Random random = new Random(precision);
    List<BigInteger> stored = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      BigInteger value =
          new BigInteger(random.nextInt(4 * precision), random)
              .multiply(BigInteger.TEN.pow(random.nextInt(scale + 1)))
              .mod(BigInteger.TEN.pow(precision));
      stored.add(random.nextBoolean() ? value : value.negate());
    }
    ParquetJava.write(
        in,
        "message m { required binary v (DECIMAL(%d,%d)); }".formatted(precision, scale),
        UnaryOperator.identity(),
        stored.size(),
        (row, i) -> row.append("v", Binary.fromConstantByteArray(stored.get(i).toByteArray())));
    List<String> expected =
        stored.stream()
            .map(value -> new BigDecimal(value, scale).stripTrailingZeros().toPlainString())
            .toList();

    Contents.of(in).inBatchesOf(3).copyTo(out, "none", SMALL_GROUP_BYTES);

    assertThat(Contents.of(in).inBatchesOf(3).rows()).isEqualTo(expected);
    assertThat(Contents.of(out).inBatchesOf(3).rows()).isEqualTo(expected);
  }

  @Test
  void equalFloatsHaveEqualBits() throws Exception {
    double[] values = {-0.0, 0.0, Double.longBitsToDouble(0xfff8000000000001L), Double.NaN};
    ParquetJava.write(
        in,
        "message m { required double v; }",
        UnaryOperator.identity(),
        4,
        (row, i) -> row.append("v", values[i]));
    List<Long> bits = new ArrayList<>();

    Contents.of(in)
        .inBatchesOf(1)
        .forEachBatch(batch -> bits.add(((NumberVector) batch.column(0)).values()[0]));

    assertThat(bits).containsExactly(0L, 0L, Floats.bits(Double.NaN), Floats.bits(Double.NaN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "unhex('ff') | null | is not UTF-8",
        "unhex('ff') | encode(i::varchar) | is not UTF-8",
        "date 'infinity' | null | outside the years",
        "date '0001-01-01' - 1 | date '2000-01-01' + i::int | outside the years",
        "date '0001-01-01' - 1 | if(i % 9 = 5, null, date '2000-01-01' + i::int) | outside the years",
        "timestamp '10000-01-01' | timestamp '2000-01-01' | outside the years",
        "timestamp '-infinity' | null | outside the years"
      })
  void aValueWithNoMeaningIsNullInABadRow(String value, String other, String reason)
      throws Exception {
    duck.write(
        in, "select if(i % 50 = 1, " + value + ", " + other + ") as v, i from range(100) t(i)");

    List<String> rows = Contents.of(in).inBatchesOf(32).rows();

    assertThat(rows).hasSize(100).filteredOn(row -> row.contains("(row")).hasSize(2);
    assertThat(rows.get(1)).startsWith("~|1 (row 2: column v: ").contains(reason);
    assertThat(rows.get(51)).startsWith("~|51 (row 52: column v: ").contains(reason);
  }

  @Test
  void theNextValuesLengthDoesNotFinishACharacter() throws Exception {
    duck.write(
        in,
        "select * from (values (unhex('c3')), (encode(repeat('x', 169))))",
        "dictionary_size_limit 0");

    assertThat(Contents.of(in).rows().get(0)).contains("is not UTF-8");
  }

  @Test
  void aTimePastTheDaysEndIsBad() throws Exception {
    ParquetJava.write(
        in,
        "message m { required int32 v (TIME(MILLIS,false)); }",
        UnaryOperator.identity(),
        2,
        (row, i) -> row.append("v", 86_399_999 + 2 * i));

    assertThat(Contents.of(in).rows())
        .containsExactly("23:59:59.999", "~ (row 2: column v: 86400001 is not a time of day)");
  }

  private static List<String> forms(File file) throws IOException {
    List<String> forms = new ArrayList<>();
    Contents.of(file)
        .forEachBatch(
            batch -> {
              NumberVector numbers = (NumberVector) batch.column(0);
              forms.add(numbers.isWide() ? "wide" : "scale " + numbers.scale());
            });
    return forms;
  }
}
