package io.howdah.table;

import static io.howdah.table.TestFolder.rows;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.table.TestFolder.Result;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Quotes, escapes, null markers and separators of several characters. */
class QuotingTest extends OneFileTest {
  @ParameterizedTest
  @ValueSource(strings = {"\t", "|", "\001"})
  void stopsAtStrayQuotesThatWouldSwallowRows(String separator) throws IOException {
    String text = "id,q\n1,\"cheap\r\n\n2,rain\n3,27\"\n".replace(",", separator);
    refusal(text, "bad-rows=9").hasMessageContainingAll("line 2", "quote: none", "quote: '\"'");
    assertThat(read(text, "quote=none").rows()).isEqualTo(rows("1|\"cheap", "2|rain", "3|27\""));
    assertThat(read(text, "quote=\"").rows()).hasSize(1);
  }

  @Test
  void readsAValueOfSeveralLinesThatAreNoRows() throws IOException {
    assertThat(read("id\tq\n1\t\"one\ntwo\"\n").rows()).isEqualTo(rows("1|one\ntwo"));
  }

  @Test
  void aQuotedMarkerUnderAQuotedHeaderNeedsAnOption() throws IOException {
    String text = "\"id\",\"land\"\n1,NA\n2,\"NA\"\n";
    refusal(text, "null-as=NA", "bad-rows=9")
        .hasMessageContainingAll("line 3: field 2", "quoted-nulls: true", "quoted-nulls: false");
    refusal(text, "null-as=NA", "columns=a b", "skip=1").hasMessageContaining("quoted-nulls");
    assertThat(read(text, "null-as=NA", "quoted-nulls=true").rows()).isEqualTo(rows("1|~", "2|~"));
    assertThat(read(text, "null-as=NA", "quoted-nulls=false").rows())
        .isEqualTo(rows("1|~", "2|NA"));
    assertThat(read("\"id\",land\n2,\"NA\"\n", "null-as=NA").rows()).isEqualTo(rows("2|NA"));
  }

  @Test
  void quotedNullsDecidesForTheEmptyFieldToo() throws IOException {
    assertThat(read("\"a\",\"b\"\n\"\",\n").rows()).isEqualTo(rows("~|~"));
    assertThat(read("a,b\n\"\",\n", "quoted-nulls=false").rows()).isEqualTo(rows("|~"));
  }

  @Test
  void takesSeveralNullMarkers() throws IOException {
    assertThat(read("a,b,c,d\nNA,,-,NAN\n", "null-as=NA  -").rows()).isEqualTo(rows("~|~|~|NAN"));
    refusal("a,b\n1\n", "null-as=NA ").hasMessageContaining("null-as: ['NA', ''] (given)");
  }

  @Test
  void readsSparksEscapes() throws IOException {
    String text =
        """
        "a\\";b",c
        "24\\" wide","say \\"yes\\", go"
        "C:\\\\dir\\\\",C:\\dir\\
        "C:\\new","x""y"
        """;
    Result result = read(text, "escape=\\");
    assertThat(result.columns()).containsExactly("a\";b", "c");
    assertThat(result.rows())
        .isEqualTo(rows("24\" wide|say \"yes\", go", "C:\\dir\\|C:\\dir\\", "C:\\new|x\"y"));
  }

  @Test
  void readsHivesEscapes() throws IOException {
    String text =
        """
        Lee\\, Sam,one\\ntwo\\r
        \\N,\\\\N
        dir\\\\,joined\\
        line
        \\t,last\\
        """;
    assertThat(read(text, "format=hive", "separator=,", "escape=\\", "columns=a b").rows())
        .isEqualTo(rows("Lee, Sam|one\ntwo\r", "~|\\N", "dir\\|joined\nline", "t|last\\"));
  }

  @Test
  void readsTheEscapesOfADatabaseDump() throws IOException {
    assertThat(read("a\tb\nx\\ty\t\\N\n", "quote=none", "escape=\\", "null-as=\\N").rows())
        .isEqualTo(rows("x\ty|~"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\n1,\"24\\\" wide\"\n",
        "a,b\n1,\"24\\\"\"\n",
        "a,b\n1,\"x\\\", y\"\n",
        "a,\"b\\\"c\"\n"
      })
  void anErrorAtAnEscapedQuoteNamesTheOption(String text) {
    refusal(text).hasMessageContaining("set escape: '\\'");
  }

  @Test
  void anErrorAtAnEscapedSeparatorNamesTheOptions() {
    refusal("a,b\nLee\\, Sam,4\n").hasMessageContaining("set escape: '\\' and quote: none");
    refusal("1,2\nLee\\, Sam,4\n", "format=hive", "separator=,", "columns=a b")
        .hasMessageContaining("set escape: '\\'\n");
  }

  @Test
  void readsASeparatorOfSeveralCharacters() throws IOException {
    assertThat(read("a||b||c\nx|y||||z\n||\"p||q\"||\n1|||2||3|\n", "separator=||").rows())
        .containsExactly(
            Arrays.asList("x|y", null, "z"),
            Arrays.asList(null, "p||q", null),
            List.of("1", "|2", "3|"));
    assertThat(read("a | b | c\n1 |  | 3\n", "separator= | ").rows()).isEqualTo(rows("1|~|3"));
    assertThat(read("a<-long-sep->b\n1<-long-sep->2<\n", "separator=<-long-sep->").rows())
        .isEqualTo(rows("1|2<"));
  }
}
