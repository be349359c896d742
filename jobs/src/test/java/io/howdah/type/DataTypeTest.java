package io.howdah.type;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataTypeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int | bigint | bigint",
        "decimal(4,2) | decimal(9,2) | decimal(38,2)",
        "decimal(4,2) | int | number",
        "float | double | double",
        "int | double | number",
        "date | timestamp | timestamp",
        "string | int | mixed",
        "date | int | mixed"
      })
  void twoTypesMeetInOneThatHoldsBoth(String first, String second, String expected) {
    assertThat(TypeNames.parse(first).widenedFor(TypeNames.parse(second))).hasToString(expected);
    assertThat(TypeNames.parse(second).widenedFor(TypeNames.parse(first))).hasToString(expected);
  }

  @Test
  void aColumnOfNullsTakesTheOthersType() {
    assertThat(DataType.NULL.widenedFor(DataType.DATE)).isEqualTo(DataType.DATE);
    assertThat(DataType.DOUBLE.widenedFor(DataType.NULL)).isEqualTo(DataType.DOUBLE);
  }

  @Test
  void theOrderOfThreeFilesDecidesNothing() {
    List<DataType> types =
        List.of(
            DataType.NULL,
            DataType.UNTYPED,
            DataType.STRING,
            DataType.BINARY,
            DataType.BOOLEAN,
            DataType.of(DataType.Name.INT),
            DataType.BIGINT,
            DataType.decimal(4, 2),
            DataType.decimal(9, 2),
            DataType.NUMBER,
            DataType.ROUNDED,
            DataType.FLOAT,
            DataType.DOUBLE,
            DataType.DATE,
            DataType.TIMESTAMP,
            DataType.INT96,
            DataType.timestamp(3, true),
            DataType.timestamp(DataType.NANOS, true),
            DataType.timestamp(DataType.NANOS, false));
    for (DataType a : types) {
      for (DataType b : types) {
        for (DataType c : types) {
          assertThat(a.widenedFor(b).widenedFor(c))
              .as("%s, %s, %s", a, b, c)
              .isEqualTo(c.widenedFor(b).widenedFor(a));
        }
      }
    }
  }
}
