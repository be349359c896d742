package io.howdah.table;

import static io.howdah.table.TestFolder.input;
import static io.howdah.table.TestFolder.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.batch.Batch;
import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.format.Slice;
import io.howdah.format.SliceReader;
import io.howdah.pipeline.Input;
import io.howdah.table.TestFolder.Result;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import io.howdah.type.Schema;
import io.howdah.type.TypeNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code types}, on inputs and on outputs. */
class DeclaredTypesTest extends OneFileTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      string | 007 | 007 | 007
      boolean | Yes | true | true
      tinyint | -128 | -128 | -128
      int | 1.0 | 1 | 1
      bigint | 007 | 7 | 7
      decimal(4,2) | 10.500 | 10.5 | 10.50
      decimal(4,2) | -3 | -3 | -3.00
      decimal(38,20) | 1e17 | 100000000000000000 | 100000000000000000.00000000000000000000
      float | 0.1000000001 | 0.1 | 0.1
      double | -inf | -Infinity | -Infinity
      date | 2024-5-1 | 2024-05-01 | 2024-05-01
      date | 2024-05-01T00:00:00+02:00 | 2024-05-01 | 2024-05-01
      timestamp | 2024-05-01 3:04:05.60 | 2024-05-01 03:04:05.6 | 2024-05-01 03:04:05.6
      """)
  void aValueIsReadAndWrittenInItsType(String type, String text, String value, String written)
      throws IOException {
    assertThat(read("v,w\n" + text + ",x\n,y\n", "types=V:" + type).rows())
        .isEqualTo(rows(value + "|x", "~|y"));
    assertThat(folder.list(input("types=V:" + type), "in.csv").schema().column(0).type())
        .hasToString(type);
    assertThat(
            folder.publish("out", List.of("v", "w"), rows(text + "|x", "~|y"), "types=V:" + type))
        .hasContent("v,w\n" + written + ",x\n,y\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int | many | is not a number
      int | 1.5 | would lose digits as int
      tinyint | 128 | is beyond the range of tinyint
      decimal(4,2) | 1.005 | would lose digits as decimal(4,2)
      decimal(4,2) | 100 | is beyond the range of decimal(4,2)
      float | 1000000000000000000000000000000000000000 | is beyond the range of a float
      boolean | maybe | is not true or false
      date | 2024-02-30 | is not a date
      date | 2024-05-01 12:00 | would lose its time of day
      timestamp | 2024-05-01 12:00:00.0000001 | would lose digits as timestamp
      """)
  void aValueThatDoesNotFitIsABadRowOfAnInputAndFailsAnOutput(
      String type, String text, String reason) throws IOException {
    String problem = "column v: '" + text + "' " + reason;
    String file = "v,w\n" + text + ",x\n,y\n";

    refusal(file, "types=v:" + type).hasMessageContainingAll("line 2", problem, "bad-rows");
    Result kept = read(file, "types=v:" + type, "bad-rows=1");
    assertThat(kept.rows()).isEqualTo(rows("~|y"));
    assertThat(kept.rejects()).containsExactly("4: " + text + ",x");
    for (String format : List.of("format=csv", "format=parquet")) {
      assertThatThrownBy(
              () -> folder.publish("out", List.of("v"), rows(text), format, "types=v:" + type))
          .isInstanceOf(RunException.class)
          .hasMessageContaining("output t: " + problem);
    }
  }

  @Test
  void aColumnThatNothingUsesIsCheckedToo() throws IOException {
    Input input = input("types=v:int", "bad-rows=1");
    InputTable table = folder.put("in.csv", "v,w\nmany,x\n1,y\n").list(input, "in.csv");

    Result result =
        TestFolder.read(input, table, List.of(table.schema().column(1)), Integer.MAX_VALUE);

    assertThat(result.rows()).isEqualTo(rows("y"));
    assertThat(result.rejects()).containsExactly("4: many,x");
  }

  @Test
  void batchesAreSmallerWhereManyColumnsAreChecked() throws IOException {
    List<String> names = IntStream.range(0, 2_000).mapToObj(column -> "c" + column).toList();
    folder.put(
        "in.csv",
        String.join(",", names) + "\n" + ("1,".repeat(names.size() - 1) + "1\n").repeat(200));
    Input input = input("types=" + String.join(":int ", names) + ":int");
    InputReader reader = TestFolder.reader(input, List.of(), reject -> {});
    List<Integer> capacities = new ArrayList<>();

    try (SliceReader slice =
        reader.open(Slice.whole(folder.list(input, "in.csv").files().get(0)))) {
      slice.next(batch -> capacities.add(batch.capacity()));
    }

    assertThat(capacities).containsExactly(Batch.capacityFor(names.size()));
  }

  @Test
  void aColumnFromThePathHasItsTypeAndIsCheckedToo() throws IOException {
    folder
        .put("in/dt=2024-5-1/a.csv", "v\n1\n")
        .put("in/dt=__HIVE_DEFAULT_PARTITION__/a.csv", "v\n2\n")
        .put("in/dt=late/a.csv", "v\n3\n4\n");
    Input input = input("types=dt:date", "bad-rows=2");
    InputTable table = folder.list(input, "in");

    assertThat(TestFolder.read(input, table, Integer.MAX_VALUE).rows())
        .isEqualTo(rows("1|2024-05-01", "2|~"));
    assertThat(TestFolder.read(input, table, List.of(), Integer.MAX_VALUE).rejects())
        .containsExactly("2: 3", "4: 4");
    assertThatThrownBy(() -> folder.read("in", "types=dt:date"))
        .hasMessageContainingAll("dt=late/a.csv, line 2", "column dt: 'late' is not a date");
  }

  @Test
  void textAndParquetFilesMeetInTheDeclaredType() throws IOException {
    folder.publish("in/a", List.of("v"), rows("7", "1.5"), "format=parquet", "types=v:double");
    folder.put("in/b/b.csv", "v\n007\n");

    assertThat(folder.list(input(), "in").schema().column(0).type()).isEqualTo(DataType.MIXED);
    Result result = folder.read("in", "types=v:int", "bad-rows=1");
    assertThat(result.rows()).isEqualTo(rows("7", "7"));
    assertThat(result.rejects()).containsExactly("2: 1.5");
  }

  @Test
  void parquetStoresTheDeclaredType() throws IOException {
    folder.publish(
        "out",
        List.of("a", "b", "c"),
        rows("1.0|10.50|2024-5-1"),
        "format=parquet",
        "types=a:smallint b:decimal(4,2) c:date");

    assertThat(folder.list(input(), "out").schema().columns())
        .map(column -> column.type().toString())
        .containsExactly("smallint", "decimal(4,2)", "date");
    assertThat(folder.read("out").rows()).isEqualTo(rows("1|10.5|2024-05-01"));
  }

  @Test
  void aDecimalKeepsItsPlacesOnlyWhereItIsDeclared() throws IOException {
    Schema prices =
        new Schema(
            List.of(
                new Column("a", DataType.decimal(4, 2)), new Column("b", DataType.decimal(4, 2))));

    assertThat(folder.publish("out", prices, rows("10.5|10.5"), "types=b:decimal(4,2)"))
        .hasContent("a,b\n10.5,10.50\n");
  }

  /** Sums are exact, so one may outgrow the type that it has. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"bigint | 9223372036854775808", "timestamp | 2024-05-01 12:00:00.0000001"})
  void aComputedValueIsHeldToADeclaredTypeThatItHasAlready(String type, String value) {
    Schema schema = new Schema(List.of(new Column("v", TypeNames.parse(type))));

    assertThatThrownBy(() -> folder.publish("out", schema, rows(value), "types=v:" + type))
        .isInstanceOf(RunException.class)
        .hasMessageContaining("output t: column v: '" + value + "'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "types=dya:date | Did you mean 'day'?",
        "types=day:dat | Did you mean 'date'?",
        "types=day:date DAY:date | types repeats",
        "types=day:int | cannot be declared int",
        "zone=Berlin | such as Europe/Berlin"
      })
  void aMistakeIsFoundBeforeAnyRow(String setting, String message) throws IOException {
    Schema days = new Schema(List.of(new Column("day", DataType.DATE)));
    folder.publish("in", days, List.of(), "format=parquet");

    assertThatThrownBy(() -> folder.list(input(setting), "in"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(message);
    assertThatThrownBy(() -> new TableOutput(TestFolder.output(setting), days))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(message);
  }
}
