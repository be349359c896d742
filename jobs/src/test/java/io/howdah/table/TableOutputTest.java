package io.howdah.table;

import static io.howdah.table.TestFolder.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.batch.SpeltRows;
import io.howdah.csv.CsvWriter;
import io.howdah.error.PipelineException;
import io.howdah.error.RunException;
import io.howdah.pipeline.Input;
import io.howdah.table.TestFolder.Result;
import io.howdah.type.DataType;
import io.howdah.type.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableOutputTest extends FolderTest {
  private static final List<String> PIECES =
      List.of(
          "a",
          "longer text",
          ",",
          ";",
          "\t",
          "\001",
          "§",
          "¢",
          "\"",
          "\n",
          "\r",
          " ",
          "\\N",
          "😀",
          "\ufeff",
          "#");

  private String written(List<String> columns, List<List<String>> rows, String... settings)
      throws IOException {
    return Files.readString(
        folder.publish(UUID.randomUUID().toString(), columns, rows, settings).toPath());
  }

  @Test
  void quotesOnlyWhatNeedsIt() throws IOException {
    assertThat(written(List.of("a;b", "c"), rows("007|x;y", "1,2|say \"hi\"", "x\r\ny|~", "~|~")))
        .isEqualTo("\"a;b\",c\n007,x;y\n\"1,2\",\"say \"\"hi\"\"\"\n\"x\r\ny\",\n\"\",\n");
  }

  @Test
  void writesTheHeaderOfAnEmptyTable() throws IOException {
    assertThat(written(List.of("a", "b"), rows(), "separator=tab")).isEqualTo("a\tb\n");
  }

  @Test
  void quotesAValueThatEqualsTheNullMarker() throws IOException {
    assertThat(written(List.of("a", "b"), rows("NA|~", "|", "~|~"), "null-as=NA"))
        .isEqualTo("a,b\n\"NA\",NA\n\"\",\nNA,NA\n");
  }

  @Test
  void writesHiveText() throws IOException {
    assertThat(written(List.of("a", "b"), rows("\"x,\\|~", "|"), "format=hive"))
        .isEqualTo("\"x,\\\001\\N\n\001\n");
  }

  @Test
  void turnsBreaksIntoSpacesWhenTold() throws IOException {
    assertThat(written(List.of("a"), rows("1\r\n2\n3\r4,5\""), "quote=none", "line-breaks=space"))
        .isEqualTo("a\n1 2 3 4 5\"\n");
  }

  static Stream<Arguments> unquotableValues() {
    return Stream.of(
        Arguments.of("x,y", "quote=none", "'x,y' holds the separator", "line-breaks: space"),
        Arguments.of("x\ny", "format=hive", "'x\\ny' holds", "line-breaks: space"),
        Arguments.of("\\N", "format=hive", "'\\N' is the null marker", "null-as"),
        Arguments.of("~", "quote=none", "a null would be an empty line", "null-as"));
  }

  @ParameterizedTest
  @MethodSource("unquotableValues")
  void refusesAValueThatWouldNotComeBack(String value, String setting, String cause, String fix) {
    assertThatThrownBy(() -> written(List.of("note"), rows(value), setting))
        .isInstanceOf(RunException.class)
        .hasMessageContainingAll("output t, column 'note'", cause, fix);
  }

  @Test
  void refusesAHeaderThatCannotBeQuotedBeforeAnyRow() {
    assertThatThrownBy(
            () -> new TableOutput(TestFolder.output("quote=none"), Schema.untyped(List.of("a;b"))))
        .isInstanceOf(PipelineException.class)
        .hasMessageContainingAll("'a;b'", "header: false");
  }

  @Test
  void refusesOptionsThatOnlyAnInputCanHave() {
    assertThatThrownBy(() -> TestFolder.output("separator=||"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("must be one character in an output");
    assertThatThrownBy(() -> TestFolder.output("null-as=NA NULL"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("takes one value in an output");
  }

  @Test
  void writesStandardCsvToAStream() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (CsvWriter writer = CsvWriter.standard(Schema.untyped(List.of("a")), out)) {
      writer.accept(SpeltRows.ofText(List.of("x,y")));
      writer.accept(SpeltRows.ofText(Collections.singletonList(null)));
    }
    assertThat(out.toString(UTF_8)).isEqualTo("a\n\"x,y\"\n\"\"\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,b", "\"", "a\nb", "0123456789abcdef\r"})
  void aRareValueIsQuotedWhereverItLiesAmongPlainOnes(String rare) throws IOException {
    for (int place : new int[] {0, 1, 400, 999}) {
      List<List<String>> rows =
          new ArrayList<>(Collections.nCopies(1000, List.of("plain as can be", "-1")));
      rows.set(place, List.of("x", rare));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      try (CsvWriter writer = CsvWriter.standard(Schema.untyped(List.of("a", "b")), out)) {
        writer.accept(SpeltRows.batch(List.of(DataType.UNTYPED, DataType.UNTYPED), rows));
      }

      String plain = "plain as can be,-1\n";
      assertThat(out.toString(UTF_8))
          .isEqualTo(
              "a,b\n"
                  + plain.repeat(place)
                  + "x,\""
                  + rare.replace("\"", "\"\"")
                  + "\"\n"
                  + plain.repeat(999 - place));
    }
  }

  static Stream<List<String>> everyCombination() {
    Stream<List<String>> combinations =
        Stream.of(List.of(), List.of("quote=none"), List.of("format=hive"));
    for (List<String> choices :
        List.of(
            List.of("separator=tab", "separator=§", "separator= "),
            List.of("null-as=\\N", "null-as="),
            List.of("header=false"),
            List.of("compress=gzip"))) {
      combinations =
          combinations.flatMap(
              settings ->
                  Stream.concat(
                      Stream.of(settings),
                      choices.stream()
                          .map(
                              choice ->
                                  Stream.concat(settings.stream(), Stream.of(choice)).toList())));
    }
    return combinations;
  }

  @ParameterizedTest
  @MethodSource("everyCombination")
  void readsBackWhatItWrites(List<String> settings) throws IOException {
    Random random = new Random(settings.hashCode());
    boolean quoted = !settings.contains("quote=none") && !settings.contains("format=hive");
    boolean marker =
        settings.contains("format=hive")
            || settings.stream().anyMatch(setting -> setting.startsWith("null-as"));
    List<String> pieces =
        quoted ? PIECES : List.of("a", "longer-text", ";", "¢", "\"", "😀", "\ufeff", "#");
    for (int width = 1; width <= 3; width++) {
      List<String> columns =
          (quoted ? List.of(" a", "b;\"c", "d\n") : List.of("a", "\"b", "c")).subList(0, width);
      List<List<String>> rows = new ArrayList<>();
      for (int i = 0; i < 100; i++) {
        rows.add(randomRow(random, width, pieces, quoted || width > 1 ? 0 : 1));
      }
      if (!quoted && settings.contains("null-as=")) {
        rows.removeIf(row -> row.contains(""));
      }
      folder.publish("out" + width, columns, rows, settings.toArray(String[]::new));
      Input input = TestFolder.input();
      Result result = TestFolder.read(input, folder.list(input, "out" + width), 97);
      if (!marker) {
        rows.forEach(row -> Collections.replaceAll(row, "", null));
      }
      assertThat(result).isEqualTo(new Result(columns, rows, List.of(), 0, 0));
    }
  }

  /** Values of at least so many pieces; where that is none, some are null. */
  private static List<String> randomRow(Random random, int width, List<String> pieces, int least) {
    List<String> row = new ArrayList<>();
    for (int field = 0; field < width; field++) {
      String value =
          random
              .ints(least + random.nextInt(4), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(joining());
      row.add(least == 0 && random.nextInt(4) == 0 ? null : value);
    }
    return row;
  }
}
