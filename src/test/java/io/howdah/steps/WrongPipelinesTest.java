package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that show only against the files' columns or the other tables. */
class WrongPipelinesTest {
  private static final String PIPELINE =
      """
      name: wrong
      inputs: {orders: orders.csv, shops: shops.csv, none: {path: none, allow-empty: true}}
      outputs: {first: out/first, last: out/last}
      steps:
        first: [from: orders, dedup]
        last:
          - from: first
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(folder.resolve("orders.csv"), "id,shop,amount,shops_id\n1,s1,5,x\n");
    Files.writeString(folder.resolve("shops.csv"), "id,shop,city\n1,s1,Ulm\n");
    Files.createDirectory(folder.resolve("none"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          filter: amuont > 1                                  | 'amuont'               | 'amount'
          filter: amount > id                                 | amount                 | number(
          filter: shop = ''                                   | ''                     | is null
          filter: shop = :shop                                | no parameter 'shop'    | params
          select: [id, shop as ID]                            | two columns named 'ID' | Rename one
          dedup: {by: [ids]}                                  | 'ids'                  | 'id'
          dedup: {by: [id, ID]}                               | 'ID' twice             | Keep one
          dedup: {order: number(id)}                          | 'order'                | Add by
          top: {count: 1, order: amount}                      | amount                 | number(
          top: {count: 0}                                     | 'count'                | from 1 up
          join: {with: shop, on: id}                          | no table 'shop'        | 'shops'
          join: {with: shops, on: {shop: citty}}              | 'citty'                | 'city'
          join: {with: shops, on: shop}                       | 'shops_id'             | Rename one
          join: {with: shops, on: id, kind: outer}            | 'outer'                | full
          join: {with: last, on: id}                          | last -> last           | Start one
          hops: {from: id, to: shp, as: [a, b]}               | 'shp'                  | 'shop'
          hops: {from: id, to: shop, as: [a]}                 | two names              | as: [a, b]
          closure: {from: id, to: shop, as: [a, b], distance: A} | closure             | name of its own
          group: {by: [id], compute: [max(amount) as m]}      | amount                 | number(
          group: {by: [id], compute: [count(*) as id]}        | two columns named 'id' | another name
          check: {unique: [shp]}                              | 'shp'                  | 'shop'
          sort: amount                                        | amount                 | number(
          """)
  void aWrongStepIsRefusedWithItsLineAndFix(String step, String cause, String fix)
      throws IOException {
    assertThat(refusal(PIPELINE + "    - " + step + "\n")).contains("pipeline.yaml:8:", cause, fix);
  }

  @Test
  void aSortThatIsNotLastIsRefused() throws IOException {
    assertThat(refusal(PIPELINE + "    - sort: number(id)\n    - dedup\n"))
        .contains("pipeline.yaml:8:", "sort must be the last step");
  }

  @Test
  void aUnionOfDifferentColumnsIsRefused() throws IOException {
    assertThat(refusal(PIPELINE.replace("from: first", "from: [first, shops]")))
        .contains("first has 'amount' and shops has only", "fix:");
  }

  @Test
  void aTableWithNoColumnsCannotStandAlone() throws IOException {
    assertThat(refusal(PIPELINE + "    - join: {with: none, on: id}\n"))
        .contains("none has no files", "fix: name them with columns");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void tablesTooDeepAreRefusedInEitherOrder(boolean sourcesFirst) throws IOException {
    List<String> tables = new ArrayList<>(List.of("  t0: [from: last]\n"));
    IntStream.range(0, 5_000)
        .forEach(table -> tables.add("  t" + (table + 1) + ": [from: t" + table + "]\n"));
    if (!sourcesFirst) {
      Collections.reverse(tables);
    }

    assertThat(refusal(PIPELINE + String.join("", tables)))
        .contains("pipeline.yaml:", "at most 200 deep");
  }

  /** The message of both run and check, neither of which may have started a job. */
  private String refusal(String pipeline) throws IOException {
    Outcome run = Outcome.ofRun(folder, pipeline, Tuning.NONE);
    assertThat(run.error(2)).isEqualTo(run.err());
    assertThat(Outcome.of("check", folder.resolve("pipeline.yaml")).error(2)).isEqualTo(run.err());
    assertThat(folder.resolve("out")).doesNotExist();
    return run.err();
  }
}
