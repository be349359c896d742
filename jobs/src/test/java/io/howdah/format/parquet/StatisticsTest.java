package io.howdah.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.format.RowGroupFilter;
import io.howdah.logical.ScanCondition;
import io.howdah.logical.StepLabel;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import io.howdah.type.TypeNames;
import java.io.File;
import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which statistics are believed. Each file has one row group of one column. */
class StatisticsTest {
  private final File file;

  StatisticsTest(@TempDir File folder) {
    file = new File(folder, "t.parquet");
  }

  /** A bound is written as a vector holds it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bigint | -5 | 7 | 7 | 6
          decimal(30,2) | -1.5 | 0.25 | 0.25 | 0.24
          string | a | é | é | z
          date | 1969-12-31 | 1970-01-03 | 2 | 1
          timestamp | 1969-12-31 00:00:00 | 1970-01-01 00:00:01.5 | 1.5 | 1.4
          """)
  void howdahsOwnFilesHaveBounds(
      String type, String least, String greatest, String bound, String below) throws IOException {
    Contents.write(file, TypeNames.parse(type), "UTC", least, "~", greatest);

    assertThat(skips(">", bound)).isTrue();
    assertThat(skips(">=", bound)).isFalse();
    assertThat(skips(">", below)).isFalse();
  }

  @Test
  void textThatIsCutShortIsStillABound() throws IOException {
    String value = "m".repeat(1_000);
    Contents.write(file, DataType.STRING, "UTC", value);

    assertThat(skips("=", value)).isFalse();
    assertThat(skips("<>", value.substring(0, 256))).isFalse();
    assertThat(skips(">", "n")).isTrue();
  }

  @Test
  void theDeprecatedBoundsCountOnlyForSignedIntegers() throws IOException {
    Consumer<FileMetaData> older =
        footer -> {
          Statistics recorded = statistics(footer);
          recorded.setMin(recorded.getMin_value()).setMax(recorded.getMax_value());
          recorded.unsetMin_value();
          recorded.unsetMax_value();
        };

    assertThat(skipsAboveNine(DataType.BIGINT, older)).isTrue();
    assertThat(skipsAboveNine(DataType.of(DataType.Name.UINT), older)).isFalse();
    assertThat(skipsAboveNine(DataType.STRING, older)).isFalse();
    assertThat(skipsAboveNine(DataType.decimal(30, 0), older)).isFalse();
  }

  @Test
  void boundsOfADoubtfulOrderOrLengthAreIgnored() throws IOException {
    DataType type = DataType.decimal(30, 0);

    assertThat(skipsAboveNine(type, footer -> {})).isTrue();
    assertThat(skipsAboveNine(type, FileMetaData::unsetColumn_orders)).isFalse();
    assertThat(skipsAboveNine(type, footer -> footer.setCreated_by("parquet-cpp version 1.5.1")))
        .isFalse();
    assertThat(skipsAboveNine(type, footer -> statistics(footer).setMax_value(new byte[1])))
        .isFalse();
    assertThat(skipsAboveNine(type, footer -> statistics(footer).setNull_count(2))).isFalse();
  }

  @Test
  void aDateInAnotherCalendarIsRead() throws IOException {
    Contents.write(file, DataType.DATE, "UTC", "1000-01-01");
    assertThat(skips(">", "0")).isTrue();

    ParquetJava.alterFooter(
        file,
        footer ->
            footer.addToKey_value_metadata(
                new KeyValue("org.apache.spark.legacyDateTime").setValue("")));

    assertThat(skips(">", "0")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"UTC, true", "Europe/Berlin, false"})
  void anInstantInAZoneIsRead(String zone, boolean skipped) throws IOException {
    Contents.write(file, DataType.timestamp(DataType.MICROS, true), zone, "2014-01-02 03:04:05");

    assertThat(skips("<", "0")).isEqualTo(skipped);
  }

  private boolean skipsAboveNine(DataType type, Consumer<FileMetaData> change) throws IOException {
    Contents.write(file, type, "UTC", "1", "2");
    ParquetJava.alterFooter(file, change);
    return skips(">", "9");
  }

  private static Statistics statistics(FileMetaData footer) {
    return footer.getRow_groups().get(0).getColumns().get(0).getMeta_data().getStatistics();
  }

  private boolean skips(String operator, String literal) throws IOException {
    DataType type = Contents.of(file).types().get(0);
    Expression value = Expression.of(new Column(0, "v", type));
    Expression test =
        Expression.of(
            Op.COMPARE,
            DataType.BOOLEAN,
            operator,
            List.of(value, Expression.literal(literal, type)));
    ScanCondition condition = new ScanCondition(new StepLabel("t.2", "t.2", 0, 0), test);
    try (FSDataInputStream in = Contents.of(file).stream()) {
      return new ParquetFile(
                  in, file.length(), new RowGroupFilter(List.of(condition), Expression::of))
              .reader(0, file.length(), new int[] {0}, 8, ZoneId.of("UTC"))
              .next()
          == null;
    }
  }
}
