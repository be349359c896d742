package io.howdah.table;

import static io.howdah.table.TestFolder.rows;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.table.TestFolder.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which lines are rows, and how many fields they must have. */
class RowShapeTest extends OneFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"part-00000-5d1c-c000.csv", "part-r-00001", "000000_0", "000012_0_copy_1"})
  void aLineOfSeparatorsInAPartFileIsARowOfNulls(String name) throws IOException {
    assertThat(folder.put(name, "a,b\n1,x\n,\n\n").read(name))
        .isEqualTo(new Result(List.of("a", "b"), rows("1|x", "~|~"), List.of(), 1, 0));
    assertThat(folder.read(name, "empty-rows=skip").rows()).isEqualTo(rows("1|x"));
    assertThat(folder.put(name, ",\n1,x\n").read(name, "columns=a b").rows())
        .isEqualTo(rows("~|~", "1|x"));
    assertThat(folder.put(name, "a\n\n1\n").read(name).rows()).isEqualTo(rows("~", "1"));
  }

  @Test
  void onlyTheFilesOwnNameMakesItAPart() throws IOException {
    assertThat(folder.put("part-1/parts.csv", "a,b\n1,x\n,\n").read("part-1").rows())
        .isEqualTo(rows("1|x"));
  }

  @Test
  void dropsASeparatorThatEndsEveryRow() throws IOException {
    assertThat(read("id;n\r\n1;5;\r\n\r\n2;;\r\n").rows()).isEqualTo(rows("1|5", "2|~"));
    assertThat(read("1|5|\n2|6|\n", "separator=pipe", "columns=id n").rows())
        .isEqualTo(rows("1|5", "2|6"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2;6", "2;", "2;6;x", "2;6;;"})
  void thenEveryRowMustEndInOne(String row) {
    refusal("id;n\n" + "1;5;\n".repeat(10) + row + "\n")
        .hasMessageContainingAll("line 12", "the first rows have 2 and then end in a separator");
  }

  @Test
  void aShiftedRowIsNoTrailingSeparator() {
    refusal("name,age,note\nLee, Sam,40,\nKim,31,x\n")
        .hasMessageContainingAll("line 2", "has 4 fields");
    refusal("a,b\n1,2,\"\"\n").hasMessageContaining("has 3 fields");
  }

  @Test
  void aHiveLineMustHaveTheFieldsOfItsFilesFirst() throws IOException {
    String text = "1\001ok\0015\n2\001first\nsecond\00110\n3\001a\001b\0017\n";
    refusal(text, "format=hive", "columns=id note n")
        .hasMessageContainingAll(
            "line 2: the row has 2 fields, but the file's first line has 3", "ragged: true");
    Result result = read(text, "format=hive", "columns=id note n", "bad-rows=3");
    assertThat(result.rows()).isEqualTo(rows("1|ok|5"));
    assertThat(result.rejects()).hasSize(3);
  }

  @Test
  void aHiveFileMayBeNarrowerOrWiderThanItsTable() throws IOException {
    folder.put("in/0", "1\n\n").put("in/1", "\"2\001\\\001x\n\001\\N\001y\n");
    assertThat(folder.read("in", "format=hive", "columns=a b").rows())
        .isEqualTo(rows("1|~", "|~", "\"2|\\", "|~"));
  }

  @Test
  void raggedPadsAndTruncatesAndCountsBoth() throws IOException {
    Result expected =
        new Result(List.of("a", "b"), rows("1|~", "2|x", "3|y", "4|z"), List.of(), 0, 0, 0, 1, 2);
    assertThat(read("a,b\n1\n2,x,more\n3,y\n4,z,\n", "ragged=true")).isEqualTo(expected);
    assertThat(
            read(
                "1\n2,x,more\n3,y\n4,z,\n",
                "ragged=true",
                "format=hive",
                "separator=,",
                "columns=a b"))
        .isEqualTo(expected);
    assertThat(read("a b\n1\n2 x more\n3 y\n4 z z\n", "ragged=true", "separator=whitespace"))
        .isEqualTo(expected);
  }

  @Test
  void raggedHidesNoOtherFault() {
    refusal("a,b\n1,\"x\n", "ragged=true").hasMessageContaining("never properly closed");
    refusal("a,b\n1\na,b\n", "ragged=true").hasMessageContaining("repeats the header");
    refusal("1;2\n3;4\n", "ragged=true", "columns=a b")
        .hasMessageContaining("separator: semicolon");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\nEND", "\nEND\n", "\r\nEND\r\n\r\n", "Total,2\r\"END\r"})
  void skipsATrailerHoweverTheFileIsStored(String trailer) throws IOException {
    String text = "a,b\n" + "1,x\n".repeat(5000) + trailer;
    folder
        .put("in/a.csv", text)
        .put("in/b.gz", TestFolder.gzip(text))
        .put("in/c.csv", text.getBytes(StandardCharsets.UTF_16));
    Result result = folder.read("in", "skip-last=2");
    assertThat(result.rows()).hasSize(15_000).containsOnly(List.of("1", "x"));
    assertThat(result.trailerLines()).isEqualTo(6);
  }

  @Test
  void aTrailerHasNoSayInWhatIsDetected() throws IOException {
    assertThat(read("a;b\n1;2;\nEND\n", "skip-last=1").rows()).isEqualTo(rows("1|2"));
    assertThat(read("a;b\nEND\n", "skip-last=1").rows()).isEmpty();
    assertThat(read("END\n", "skip-last=3", "columns=a").trailerLines()).isEqualTo(1);
  }
}
