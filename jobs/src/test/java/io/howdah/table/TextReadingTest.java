package io.howdah.table;

import static io.howdah.table.TestFolder.raw;
import static io.howdah.table.TestFolder.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.BadValueException;
import io.howdah.error.PipelineException;
import io.howdah.format.Reject;
import io.howdah.format.Slice;
import io.howdah.format.SliceReader;
import io.howdah.pipeline.Input;
import io.howdah.table.TestFolder.Result;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextReadingTest extends OneFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sku,qty\nA,3\nB,4\n",
        "\ufeffsku,qty\r\nA,3\r\nB,4",
        "sku,qty\rA,3\rB,4\r",
        "\ufeff\"sku\",\"qty\"\n\"A\",\"3\"\n\"B\",\"4\"",
        "sku;qty\nA;3\nB;4\n",
        "\"sku\"\t\"qty\"\nA\t3\nB\t4\n",
        "sku|qty\nA|3\nB|4\n",
        "sku\001qty\nA\0013\nB\0014\n",
        "sku, qty\nA, 3\nB,   \"4\"\n",
        "\"sku\"; \"qty\"\n\"A\"; \"3\"\nB;4\n",
        " sku ,qty\u00a0\nA,3\nB,4\n",
        "\n\nsku,qty\n\nA,3\n,\n,,,\n  \nB,4\n\n",
        "Stock list;\n;\nsku;qty\nA;3\n;\nB;4\n",
        "Stock list\n\nsku,qty\nA,3\nB,4\n",
        "Stock, March;\nsku;qty\nA;3\nB;4\n",
        "Stock, March\n\nsku\tqty\nA\t3\nB\t4\n",
        "\"Stock, March\",\"\"\nMade by Ann,\nsku,qty\nA,3\nB,4\n",
        "sep=;\r\nsku;qty\r\nA;3\r\nB;4\r\n",
        "\ufeff\"sep=~\"\nsku~qty\nA~3\nB~4\n",
        "sku,qty,,\nA,3,,\nB,4\n",
        "sku,qty\nA,3\n\ufeffB,4\n"
      })
  void readsFilesAsPeopleSaveThem(String text) throws IOException {
    Result result = read(text);
    assertThat(result.columns()).containsExactly("sku", "qty");
    assertThat(result.rows()).isEqualTo(rows("A|3", "B|4"));
  }

  @Test
  void keepsValuesUnchanged() throws IOException {
    assertThat(read("a,b\n007, x \n5\" nail,\"\"\n\"say \"\"hi\"\"\",\"1,\r\n2\"\n\"\",\n").rows())
        .isEqualTo(rows("007| x ", "5\" nail|~", "say \"hi\"|1,\r\n2", "~|~"));
  }

  @Test
  void ignoresSeparatorsInsideQuotedNames() throws IOException {
    assertThat(read("id,\"a;b\",\"c\"\"|d\"\n1,2,3\n").columns())
        .containsExactly("id", "a;b", "c\"|d");
  }

  @Test
  void namesBlankHeaderCellsByPosition() throws IOException {
    assertThat(read(",a,,b\n0,1,2,3\n").columns()).containsExactly("column1", "a", "column3", "b");
  }

  @Test
  void aRowOfNullsIsNotAHeaderOfBlankCells() throws IOException {
    assertThat(read("column1,column2\n\"\",\n").rows()).isEqualTo(rows("~|~"));
  }

  @Test
  void countsTheLinesItSkips() throws IOException {
    assertThat(read("junk \"\n#c\nTitle,\n\na,b\n1,2\n\n# \"c\n,\n", "skip=1", "comment=#"))
        .isEqualTo(new Result(List.of("a", "b"), rows("1|2"), List.of(), 3, 4));
  }

  @Test
  void readsOneColumn() throws IOException {
    Result result = read("tags\n\na\nb;c\n \ntags\n\"\"\n");
    assertThat(result.columns()).containsExactly("tags");
    assertThat(result.rows()).isEqualTo(rows("a", "b;c", " ", "tags", "~"));
  }

  @Test
  void takesAStatedSeparatorOnTrust() throws IOException {
    assertThat(read("tags\na;b\nc;d\n", "separator=comma").rows()).isEqualTo(rows("a;b", "c;d"));
    assertThat(read("name;price, EUR\nA;1,5\n", "separator=;").rows()).isEqualTo(rows("A|1,5"));
  }

  @Test
  void readsASeparatorOfSeveralBytes() throws IOException {
    assertThat(read("a§b\n¢©§\"x§y\"\n", "separator=§").rows()).isEqualTo(rows("¢©|x§y"));
  }

  @Test
  void readsQuotesAsTextWhenTold() throws IOException {
    assertThat(read("a,b\n\"1,\"\"\n,\n\n", "quote=none").rows())
        .isEqualTo(rows("\"1|\"\"", "~|~"));
  }

  @Test
  void tellsTheNullMarkerFromEmptyAndQuotedText() throws IOException {
    assertThat(read("a,b,c\nNA,,\"NA\"\n", "null-as=NA").rows()).isEqualTo(rows("~||NA"));
  }

  @Test
  void keepsEmptyRowsWhenTold() throws IOException {
    assertThat(read("a,b\n\n,\n1,2\n", "empty-rows=keep").rows())
        .isEqualTo(rows("~|~", "~|~", "1|2"));
  }

  @Test
  void splitsOnAnyRunOfUnicodeSpaces() throws IOException {
    assertThat(
            read(" 1 \u00a0 é\n\n2\u3000\t\u2003“、 \n", "separator=whitespace", "columns=a b")
                .rows())
        .isEqualTo(rows("1|é", "2|“、"));
  }

  @Test
  void givesSpareWordsToOneColumn() throws IOException {
    assertThat(
            read("id name n\n1 Red  Star Inc 2\n3 X 4\n", "separator=whitespace", "spaces-in=NAME")
                .rows())
        .isEqualTo(rows("1|Red  Star Inc|2", "3|X|4"));
  }

  @Test
  void refusesEmptyCellsUnderWhitespace() {
    refusal("a\tb\tc\n1\t\t3\n", "separator=whitespace").hasMessageContaining("separator: tab");
    refusal("name\tid\nRed Star\t\n", "separator=whitespace", "spaces-in=name")
        .hasMessageContaining("separator: tab");
    refusal("name id\nRed Star 1\n", "separator=whitespace").hasMessageContaining("spaces-in");
  }

  @Test
  void refusesHiveTextThatItWouldMisread() {
    refusal("1\0012\n", "format=hive").hasMessageContaining("columns: [");
    refusal("1\t2\n3\t4\n", "format=hive", "columns=a b").hasMessageContaining("separator: tab");
  }

  @ParameterizedTest
  @CsvSource({
    "GBK, GBK",
    "UTF-16, UTF-16",
    "x-UTF-16LE-BOM, UTF-16",
    "x-UTF-16LE-BOM, UTF-16LE",
    "UTF-16LE, UTF-16LE"
  })
  void readsAStatedEncoding(String written, String stated) throws IOException {
    folder.put("in.csv", "id|name|tag\n1|億|x\n".getBytes(Charset.forName(written)));
    assertThat(folder.read("in.csv", "encoding=" + stated).rows()).isEqualTo(rows("1|億|x"));
  }

  @Test
  void transcodesPairsOfSurrogatesAcrossBuffers() throws IOException {
    String value = "a😀".repeat(20_000);
    folder.put("in.csv", ("v\n" + value).getBytes(Charset.forName("UTF-16")));
    assertThat(folder.read("in.csv", "encoding=UTF-16").rows()).isEqualTo(rows(value));
  }

  @ParameterizedTest
  @CsvSource({"GBK, encoding: GBK", "UTF-16LE, encoding: UTF-16LE"})
  void neverGuessesAnEncoding(String written, String fix) {
    refusal("id|name|tag\n1|億|x\n".getBytes(Charset.forName(written))).hasMessageContaining(fix);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void takesTheEncodingFromAByteOrderMark(String written) throws IOException {
    byte[] bytes = "\ufeffid\tname\r\n1\t億\r\n".getBytes(Charset.forName(written));
    folder
        .put("in/a.csv", bytes)
        .put("in/b.csv", "id,name\n2,é\n")
        .put("in/c.gz", TestFolder.gzip(bytes));
    assertThat(folder.read("in").rows()).isEqualTo(rows("1|億", "2|é", "1|億"));
    refusal("\ufeffa,b\n1\n".getBytes(Charset.forName(written)))
        .hasMessageContainingAll("line 2", written.substring(0, 6) + " (detected)");
  }

  @Test
  void refusesAnEncodingThatTheByteOrderMarkContradicts() {
    refusal("\ufeffa,b\n1,2\n", "encoding=windows-1252")
        .hasMessageContaining("set encoding: UTF-8");
  }

  @Test
  void losesOnlyTheRowThatIsInvalidInItsEncoding() throws IOException {
    Result result =
        folder
            .put("in.csv", raw("a,b\n1,\u0081\n2,\u00e9\n"))
            .read("in.csv", "encoding=windows-1252", "bad-rows=1");
    assertThat(result.rows()).isEqualTo(rows("2|é"));
    assertThat(result.rejects()).containsExactly("4: 1,\ufffd");
  }

  @Test
  void failsWithPlaceTextFixAndSettings() {
    refusal("a;b\n\"1\n\";2\n3;4;surplus\n", "null-as=NA")
        .hasMessage(
            """
            input t: %s, line 4: the row has 3 fields, but the header has 2
              text: '3;4;surplus'
              fix: quote values that hold the separator; if the file is misread, set separator: NAME, \
            or skip: N for lines above the header
              fix: or set such rows aside, with bad-rows: N
              settings: format: csv (default), separator: semicolon (detected), quote: '"' (default), \
            null-as: 'NA' (given), encoding: UTF-8 (default)\
            """,
            folder.file("in.csv"));
  }

  static Stream<Arguments> doubtfulFiles() {
    return Stream.of(
        Arguments.of("name;price, EUR\nA;1,5\n", "separator: comma or separator: semicolon"),
        Arguments.of("Report\na;b\n1;2\n", "skip: 1"),
        Arguments.of("Report\nby Ann\n\na;b\n1;2\n", "skip: 3"),
        Arguments.of("id,name,ID\n1,2,3\n", "repeats the column 'ID'"),
        Arguments.of("a,\"b\n\n1,2\n", "line 1: the quote that opens field 2"),
        Arguments.of("a,b\n1,\"open\n2,x\n", "line 2: the quote that opens field 2"),
        Arguments.of("a,b\n\"1\"x,2\n", "field 1 has text after its closing quote"),
        Arguments.of("a,b\n1\n", "the row has 1 field,"),
        Arguments.of("a,b\n1,2\n3,4,\n", "the row has 3 fields"),
        Arguments.of("a,b,\n1,2,3\n", "field 3 has a value, but no name"),
        Arguments.of("a,b\n1,2\na,b\n3,4\n", "line 3: the row repeats the header"),
        Arguments.of("a,b\n1,2\n\ufeff\"B\",\"A\"\n3,4\n", "line 3: the row repeats the header"),
        Arguments.of("\ufeffid\n1\n\ufeffid\n2\n", "line 3: the row repeats the header"),
        Arguments.of(",a,b\n0,1,2\n,a,b\n0,3,4\n", "line 3: the row repeats the header"),
        Arguments.of("\n\n", "allow-empty: true"));
  }

  @ParameterizedTest
  @MethodSource("doubtfulFiles")
  void refusesWhatItCouldMisread(String text, String cause) {
    refusal(text).hasMessageContaining(cause);
  }

  @Test
  void refusesAHeaderWhereColumnsSaysThereIsNone() throws IOException {
    refusal("a,b\n1,2\n", "columns=a b").hasMessageContaining("set skip: 1");
    assertThat(read("a,b\n1,2\na,b\n", "columns=a b", "skip=1").rows())
        .isEqualTo(rows("1|2", "a|b"));
  }

  @Test
  void losesOnlyTheLineOfAnUnclosedQuote() throws IOException {
    Result result = read("a,b\n1,\"open\n2,x\n3,\"y\"\n4,\"again\n5,z\n", "bad-rows=2");
    assertThat(result.rows()).isEqualTo(rows("2|x", "3|y", "5|z"));
    assertThat(result.rejects()).containsExactly("4: 1,\"open", "22: 4,\"again");
  }

  @Test
  void checksColumnsThatAreNotNeeded() throws IOException {
    Input input = TestFolder.input();
    InputTable table = folder.put("in.csv", raw("a,b\n1,\u00ff\n")).list(input, "in.csv");
    assertThatThrownBy(() -> TestFolder.read(input, table, List.of(), Integer.MAX_VALUE))
        .hasMessageContainingAll("line 2", "0xFF", "encoding:");
  }

  @Test
  void rejectsARowWithItsOriginalText() throws IOException {
    Input input = TestFolder.input("bad-rows=1");
    InputTable table = folder.put("in.csv", "a,b\n\"x\"\"y\",many\r\n").list(input, "in.csv");
    List<Reject> rejects = new ArrayList<>();
    InputReader reader = TestFolder.reader(input, table.schema().columns(), rejects::add);
    try (SliceReader slice = reader.open(Slice.whole(table.files().get(0)))) {
      slice.next(
          batch ->
              batch.bad().mark(0, new BadValueException("'many' is not a number", "correct it")));
    }
    assertThat(rejects)
        .usingRecursiveFieldByFieldElementComparator()
        .containsExactly(
            new Reject(
                folder.file("in.csv").toString(), 4, "'many' is not a number", "\"x\"\"y\",many"));
  }

  @ParameterizedTest
  @CsvSource({
    "separator=ab, separator' cannot be",
    "quote=single, quote' cannot be",
    "encoding=klingon, encoding' cannot be",
    "columns=a A, columns repeats",
    "spaces-in=a, needs separator: whitespace",
    "skip=-1, skip' must be",
    "comment=, comment' takes",
    "null-as=\", null-as' cannot hold",
    "separator=tabs, separator' cannot be",
    "separator=\\t, separator' cannot be",
    "separator=^A, separator' cannot be",
    "escape=;, escape' takes one",
    "escape=\\\\, escape' takes one",
    "header=false, unless columns",
    "skip-last=-1, skip-last' must be",
    "add-columns=dt DT, add-columns repeats",
    "format=xml, format' cannot be"
  })
  void refusesWrongOptions(String setting, String message) {
    assertThatThrownBy(() -> TestFolder.input(setting))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining(message);
  }
}
