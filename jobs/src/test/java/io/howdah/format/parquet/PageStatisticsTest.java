package io.howdah.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.format.stored.PlainPage;
import io.howdah.type.DataType;
import io.howdah.type.DataType.Name;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageStatisticsTest {
  private static final byte[] BYTES = {0, 0, 0, 0, 0, 0, 0, 1, 127, -128, -1};
  private static final double[] SPECIAL = {0, Double.NaN, Double.NEGATIVE_INFINITY, 1e300};

  private final Random random = new Random(1);

  static Stream<DataType> types() {
    return Stream.concat(
        Stream.of(Name.BOOLEAN, Name.INT, Name.UINT, Name.UBIGINT, Name.FLOAT, Name.UUID)
            .map(DataType::of),
        Stream.of(
            DataType.BIGINT,
            DataType.DOUBLE,
            DataType.STRING,
            DataType.INT96,
            DataType.decimal(4, 1),
            DataType.decimal(18, 2),
            DataType.NUMBER));
  }

  @ParameterizedTest
  @MethodSource("types")
  void areThoseThatParquetJavaFindsAValueAtATime(DataType type) {
    Field field = OutputTypes.field("v", type);
    for (int round = 0; round < 500; round++) {
      PlainPage page = new PlainPage(field.plainWidth());
      Statistics<?> expected = Statistics.createStats(OutputTypes.declare(field));
      expected.incrementNumNulls(round);
      for (int i = 0; i < round % 9; i++) {
        addRandom(field, page, expected);
      }

      assertThat(statistics(field, page, round)).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {19, 27, 38})
  void ofLongDecimalsAreRightOnEitherSideOfALong(int precision) {
    Field field = OutputTypes.field("v", DataType.decimal(precision, 0));
    for (int round = 0; round < 500; round++) {
      PlainPage page = new PlainPage(field.plainWidth());
      Statistics<?> expected = Statistics.createStats(OutputTypes.declare(field));
      for (int i = 0; i <= round % 4; i++) {
        byte[] bytes = new byte[field.length];
        random.nextBytes(bytes);
        Arrays.fill(bytes, 0, bytes.length - 6 - random.nextInt(3), (byte) -random.nextInt(2));
        page.putBytes(bytes, 0, bytes.length);
        expected.updateStats(Binary.fromConstantByteArray(bytes));
      }

      assertThat(statistics(field, page, 0)).isEqualTo(expected);
    }
  }

  @Test
  void holdOnlyTheStartOfALongValue() {
    Field field = OutputTypes.field("v", DataType.STRING);
    byte[] value = ("a" + "é".repeat(100_000)).getBytes(UTF_8);
    PlainPage page = new PlainPage(field.plainWidth());
    page.putBytes(value, 0, value.length);

    Statistics<?> statistics = statistics(field, page, 0);

    assertThat(statistics.getMinBytes()).asString(UTF_8).isEqualTo("a" + "é".repeat(127));
    assertThat(statistics.getMaxBytes()).asString(UTF_8).isEqualTo("a" + "é".repeat(126) + "ê");
  }

  private static Statistics<?> statistics(Field field, PlainPage page, int nulls) {
    return new PageStatistics(field, OutputTypes.declare(field)).of(page, nulls);
  }

  private void addRandom(Field field, PlainPage page, Statistics<?> expected) {
    long word = random.nextLong();
    double real =
        random.nextInt(8) == 0 ? SPECIAL[random.nextInt(SPECIAL.length)] : random.nextGaussian();
    switch (field.physical) {
      case BOOLEAN -> {
        page.putWord(word & 1);
        expected.updateStats((word & 1) == 1);
      }
      case INT32 -> {
        page.putWord(word);
        expected.updateStats((int) word);
      }
      case INT64 -> {
        page.putWord(word);
        expected.updateStats(word);
      }
      case FLOAT -> {
        page.putWord(Float.floatToIntBits((float) real));
        expected.updateStats((float) real);
      }
      case DOUBLE -> {
        page.putWord(Double.doubleToLongBits(real));
        expected.updateStats(real);
      }
      default -> {
        byte[] bytes = new byte[field.length > 0 ? field.length : random.nextInt(12)];
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] = random.nextBoolean() ? 0 : BYTES[random.nextInt(BYTES.length)];
        }
        page.putBytes(bytes, 0, bytes.length);
        expected.updateStats(Binary.fromConstantByteArray(bytes));
      }
    }
  }
}
