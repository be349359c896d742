package io.howdah.table;

import static io.howdah.table.TestFolder.gzip;
import static io.howdah.table.TestFolder.input;
import static io.howdah.table.TestFolder.rows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import io.howdah.error.RunException;
import io.howdah.pipeline.Input;
import io.howdah.table.TestFolder.Result;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import io.howdah.type.Schema;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest extends FolderTest {
  private static final String JSON = "format=json";
  private static final String CLEAN = "{\"id\":1,\"user\":{\"name\":\"Zoë\"}}\n{\"id\":2}\n";

  static Stream<byte[]> asUsersSaveThem() throws IOException {
    return Stream.of(
        CLEAN.getBytes(UTF_8),
        ("\ufeff" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_8),
        CLEAN.strip().getBytes(UTF_8),
        ("\n" + CLEAN.replace("\n", " \n \t\n ").replace(":", " : ")).getBytes(UTF_8),
        CLEAN.getBytes(UTF_16),
        gzip(CLEAN));
  }

  @ParameterizedTest
  @MethodSource("asUsersSaveThem")
  void membersAreTheColumns(byte[] file) throws IOException {
    assertThat(folder.put("in", file).read("in", JSON, "columns=id user.name").rows())
        .isEqualTo(rows("1|Zoë", "2|~"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "" | ``
          "a\\"\\u00eb\\u20ac\\ud83d\\ude00\\/" | a"ë€😀/
          null | ~
          false | false
          -0.10 | -0.10
          123456789012345678901234567890.5E400 | 123456789012345678901234567890.5E400
          -Infinity | -Infinity
          [1.50,"a b",{"k":null}] | [1.50,"a b",{"k":null}]
          { "k" : [ 1e2 , true ] } | {"k":[1e2,true]}
          ["\\u00eb\\ud83d\\ude00\\u000a\\/"] | ["ë😀\\n/"]
          [NaN,-Infinity,1] | ["NaN","-Infinity",1]
          """)
  void aValueKeepsItsDigitsAndLosesNeedlessEscapes(String value, String text) throws IOException {
    folder.put("in", "{\"x\":\"\\\\\",\"v\":" + value + ",\"y\":[{\"v\":0}]}");

    assertThat(folder.read("in", JSON, "columns=v").rows()).isEqualTo(rows(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          {"a":{"b":1,"c":2}}; {"b":1,"c":2}|1
          {"A":{"B":1}}; {"B":1}|1
          {"a.b":1}; ~|1
          {"a":{"b":1},"a.b":2}; {"b":1}|2
          {"a.b":null,"a":{"b":1}}; {"b":1}|~
          {"A":1,"a":2,"A.B":3,"A.b":4,"a.b":5}; 2|5
          {"a":[{"b":1}],"b":2,"z":1,"z":2}; [{"b":1}]|~
          {}; ~|~
          """)
  void theNearestKeyWithTheExactNameWins(String line, String row) throws IOException {
    assertThat(folder.put("in", line).read("in", JSON, "columns=a a.b").rows())
        .isEqualTo(rows(row));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"id":3,"user": | the line ends before its JSON object does
          {"id":3,"x":["a | the line ends before its JSON object does
          {"id":3 | the line ends before its JSON object does
          {"id":3}{"id":4} | the line goes on after its JSON object
          {"id":3}, | the line goes on after its JSON object
          [3] | the line is not a JSON object
          {'id':3} | the line is not JSON, near character 2: Unexpected character
          {"id":03} | the line is not JSON
          {"x":"\\q"} | the line is not JSON
          {"id":"\\ud83d"} | half of a surrogate pair
          {"id":3,"id":4} | the object has the key 'id' twice
          {"ID":3,"Id":4} | the object has the key 'id' twice
          {"user":{"name":"a"},"user":{}} | the object has the key 'user' twice
          {"id":"x"} | 'x' is not a number
          """)
  void aBadLineIsNamedOrSetAside(String line, String problem) throws IOException {
    folder.put("in", "{\"id\":1}\n" + line + "\n{\"id\":2}");
    String columns = "columns=id user.name";

    assertThatThrownBy(() -> folder.read("in", JSON, columns, "types=id:int"))
        .isInstanceOf(RunException.class)
        .hasMessageContainingAll("line 2", problem, "bad-rows");
    Result read = folder.read("in", JSON, columns, "types=id:int", "bad-rows=1");
    assertThat(read.rows()).isEqualTo(rows("1|~", "2|~"));
    assertThat(read.rejects()).containsExactly("9: " + line);
  }

  @Test
  void rejectsWhatAFreshParserDoesWhicheverColumnsAndSlices() throws IOException {
    Random random = new Random(1);
    String whole = "{\"a\":\"some long text \\n\",\"bb\":[1.5,{\"c\":true}],\"ddd\":{\"e\":\"\"}}";
    List<String> lines = new ArrayList<>(List.of(whole));
    while (lines.size() < 3000) {
      int at = 1 + random.nextInt(whole.length() - 1);
      int put = random.nextInt(12);
      lines.add(
          whole.substring(0, at)
              + "\"\\\t{}[],:0x ".charAt(put)
              + whole.substring(Math.min(whole.length(), at + random.nextInt(3))));
    }
    Input input = input(JSON, "columns=a bb ddd.e", "bad-rows=3000");
    InputTable table = folder.put("in", String.join("\n", lines)).list(input, "in");

    Result read = TestFolder.read(input, table, Integer.MAX_VALUE);

    assertThat(read.rejects().stream().map(reject -> reject.split(": ", 2)[1]))
        .isEqualTo(lines.stream().filter(line -> !isOneValue(line)).toList());
    assertThat(TestFolder.read(input, table, 10_007)).isEqualTo(read);
    assertThat(TestFolder.read(input, table, List.of(), 10_007).rejects())
        .isEqualTo(read.rejects());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [{"id":1},{"id":2}] | is one JSON array
          [~  {"id":1},~  {"id":2}~] | is one JSON array
          [{"id":1},~{"id":2}] | is one JSON array
          {~  "id": 1~} | is pretty-printed JSON
          {"id": 1,~ "x": 2} | is pretty-printed JSON
          """)
  void otherJsonIsRefusedEvenWithBadRows(String text, String cause) throws IOException {
    folder.put("in", text.replace('~', '\n'));

    assertThatThrownBy(() -> folder.list(input(JSON, "columns=id", "bad-rows=9"), "in"))
        .hasMessageContainingAll(cause, "jq -c");
  }

  @Test
  void anArrayPastTheLimitOfALineIsStillNamed() throws IOException {
    folder.put("in", "[" + "{\"id\":1},".repeat(2_000_000) + "{}]");

    assertThatThrownBy(() -> folder.list(input(JSON, "columns=id"), "in"))
        .hasMessageContaining("is one JSON array");
  }

  @Test
  void withoutColumnsItOffersThoseThatItSaw() throws IOException {
    folder.put("in", CLEAN + "bad\n{\"ID\":3,\"tags\":[{\"t\":1}],\"a, b\":null}");

    assertThatThrownBy(() -> folder.read("in", JSON))
        .hasMessageContaining("columns: [id, user.name, tags, 'a, b']");
  }

  @Test
  void withoutItsFormatItIsNotTakenForCsv() throws IOException {
    folder.put("in", "{\"a\":1}\n{\"a\":2}");

    assertThatThrownBy(() -> folder.read("in")).hasMessageContaining("set format: json");
    assertThat(folder.read("in", "columns=line").rows()).hasSize(2);
  }

  @Test
  void aFolderGivesAColumnThatTheLinesLack() throws IOException {
    folder
        .put("in/dt=1/a", "{\"id\":7}")
        .put("in/dt=2/a", "{\"id\":8,\"dt\":3}")
        .put("in/dt=4/a", "");

    assertThat(folder.read("in", JSON, "columns=id dt").rows()).isEqualTo(rows("7|1", "8|3"));
  }

  @Test
  void anOutputHasAMemberForEachColumn() throws IOException {
    Schema schema =
        new Schema(
            List.of(
                new Column("a \"b\"", DataType.UNTYPED),
                new Column("n", DataType.BIGINT),
                new Column("price", DataType.UNTYPED),
                new Column("day", DataType.DATE),
                new Column("tags", DataType.NESTED)));

    File part =
        folder.publish(
            "out",
            schema,
            rows("007|-1|10.5|2024-05-01|[1]", "é\n|~|~|~|~"),
            JSON,
            "types=price:decimal(9,2)");

    assertThat(part).hasName("part-0.json");
    assertThat(Files.readAllLines(part.toPath()))
        .containsExactly(
            "{\"a \\\"b\\\"\":\"007\",\"n\":-1,\"price\":10.50,\"day\":\"2024-05-01\",\"tags\":[1]}",
            "{\"a \\\"b\\\"\":\"é\\n\",\"n\":null,\"price\":null,\"day\":null,\"tags\":null}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "gzip", "snappy"})
  void itsOwnOutputIsReadBackWithNoOptions(String codec) throws IOException {
    Schema schema =
        new Schema(List.of(new Column("a", DataType.NESTED), new Column("a.b", DataType.STRING)));
    List<List<String>> rows = rows("{\"b\":1}|~", "~|", "[]|\ufeff\r\u2028\\");
    folder.publish("out", schema, rows, JSON, "compress=" + codec);

    assertThat(folder.read("out").columns()).containsExactly("a", "a.b");
    assertThat(folder.read("out").rows()).isEqualTo(rows);
  }

  @Test
  void aRowThatCouldNotBeReadBackIsNotWritten() {
    assertThatThrownBy(() -> folder.publish("out", List.of("v"), rows("\"".repeat(9 << 20)), JSON))
        .isInstanceOf(RunException.class)
        .hasMessageContaining("longer as JSON than the limit of 16 MiB");
  }

  @Test
  void bytesThatAreNoUtf8SpoilOnlyTheirLine() throws IOException {
    String whole = "{\"a\":\"x\\ty\",\"k\\u0041\":[ \"z\" ],\"b\":\"plain\"}";
    List<String> lines = new ArrayList<>(List.of(whole));
    for (String bad :
        List.of(
            "\u00ff", "\u00c3", "\u00c0\u0080", "\u00ed\u00a0\u0080", "\u00f4\u0090\u0080\u0080")) {
      for (int at = 1; at <= whole.length(); at++) {
        lines.addAll(List.of(whole.substring(0, at) + bad + whole.substring(at), whole));
      }
    }
    Input input = input(JSON, "columns=a kA b", "encoding=utf-8", "bad-rows=1000");
    folder.put("in", String.join("\n", lines).getBytes(ISO_8859_1));

    Result read = TestFolder.read(input, folder.list(input, "in"), Integer.MAX_VALUE);

    assertThat(read.rows())
        .hasSize(lines.size() / 2 + 1)
        .containsOnly(List.of("x\ty", "[\"z\"]", "plain"));
    assertThat(read.rejects()).hasSize(lines.size() / 2);
  }

  private static boolean isOneValue(String line) {
    try (JsonParser parser = new JsonFactory().createParser(line)) {
      parser.nextToken();
      return parser.skipChildren().nextToken() == null;
    } catch (IOException malformed) {
      return false;
    }
  }

  @Test
  void keysThatDifferInOneByteOrMoveAreNotTakenForThoseOfTheLineBefore() throws IOException {
    String key = "abcdefghijklmnopqrstuvwxyz";
    List<String> lines = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int at = 0; at < key.length(); at++) {
      String other = key.substring(0, at) + "_" + key.substring(at + 1);
      lines.add("{\"x\":0,\"%s\":1}".formatted(key));
      lines.add("{\"x\":0,\"%s\":2}".formatted(other));
      lines.add("{\"%s\":  3 , \"x\" :4}".formatted(key));
      expected.addAll(List.of("0|1", "0|~", "4|3"));
    }

    assertThat(
            folder.put("in", String.join("\n", lines)).read("in", JSON, "columns=x " + key).rows())
        .isEqualTo(rows(expected.toArray(String[]::new)));
  }

  @Test
  void columnsAreFoundAmongMoreKeysThanAreRemembered() throws IOException {
    List<String> lines = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int line = 0; line < 1_500; line++) {
      lines.add("{\"a%1$d\":0,\"b%1$d\":0,\"v\":%1$d,\"c%1$d\":0}".formatted(line));
      expected.add(String.valueOf(line));
    }

    assertThat(folder.put("in", String.join("\n", lines)).read("in", JSON, "columns=v").rows())
        .isEqualTo(rows(expected.toArray(String[]::new)));
  }
}
