package io.howdah.steps;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of join, with and without {@code unique}, under every strategy that it can take. */
class JoinContractTest {
  private static final List<String> KINDS =
      List.of("inner", "left", "right", "full", "semi", "anti");
  private static final List<String> SYMMETRIC = KINDS.subList(0, 4);
  private static final List<String> LEFT_KEYS = List.of("a", "b");
  private static final List<String> RIGHT_KEYS = List.of("x", "y");
  private static final String HOT = "hot keys spread over all reducers: ";
  private static final Tuning SHUFFLED = Tuning.SHUFFLED.reducers(3);

  @TempDir Path folder;

  private final Table left = Table.withColumns("a", "name", "b", "own");
  private final Table right = Table.withColumns("y", "x", "name", "extra");

  @ParameterizedTest
  @ValueSource(ints = {1 << 20, 1_500})
  void everyTaskHoldsTheRightSideAndSpillsItIfNeedBe(int memory) throws Exception {
    fill(200, 60);
    Outcome outcome =
        verify(Tuning.IN_MEMORY.memory(memory), List.of("inner", "left", "semi", "anti"), true);
    assertStages(outcome, "map-side", "so every task holds it");
    assertThat(outcome.json().objects("stages"))
        .allMatch(stage -> stage.text("reason").matches(".*; (r|once) takes .*"));
  }

  @Test
  void everyTaskHoldsTheLeftSide() throws Exception {
    fill(60, 200);
    assertStages(
        verify(Tuning.NONE, List.of("inner", "right"), false), "map-side", "the left side takes");
  }

  @Test
  void noTaskHoldsASideWhoseUnmatchedRowsAreOutput() throws Exception {
    fill(60, 200);
    Outcome outcome = verify(Tuning.IN_MEMORY, List.of("left", "full"), false);
    assertThat(outcome.stage("left").text("reason")).contains("r takes", "so every task holds it");
    assertThat(outcome.stage("full").text("strategy")).isEqualTo("shuffle");
  }

  @ParameterizedTest
  @ValueSource(ints = {1 << 20, 600})
  void reducersHoldTheRightSideAndSpillItIfNeedBe(int memory) throws Exception {
    fill(200, 90);
    Outcome outcome = verify(SHUFFLED.memory(memory), KINDS, true);
    assertStages(outcome, "shuffle", "the right side is held");
    assertThat(outcome.out()).doesNotContain(HOT);
  }

  @ParameterizedTest
  @ValueSource(ints = {1 << 20, 600})
  void reducersHoldTheLeftSideAndSpillItIfNeedBe(int memory) throws Exception {
    fill(90, 200);
    assertStages(
        verify(SHUFFLED.memory(memory), SYMMETRIC, false), "shuffle", "the left side is held");
  }

  @Test
  void aKeyLargerThanMemoryIsJoinedInChunks() throws Exception {
    fill(400, 20);
    repeat("huge", 5, 100);
    repeat("lonely", 0, 100);
    Outcome outcome = verify(Tuning.SHUFFLED.reducers(1).memory(1_000), KINDS, false);
    assertStages(outcome, "shuffle", "the right side is held");
  }

  @Test
  void hotKeysOfTheLeftSideAreSpread() throws Exception {
    fill(100, 60);
    repeat("hot", 150, 2);
    repeat("lonely", 150, 0);
    assertStages(verify(SHUFFLED, KINDS, true), "shuffle", HOT + 2);
  }

  @Test
  void hotKeysOfTheRightSideAreSpread() throws Exception {
    fill(100, 60);
    repeat("hot", 2, 150);
    repeat("lonely", 0, 150);
    assertStages(verify(SHUFFLED, SYMMETRIC, false), "shuffle", HOT + 2);
  }

  /** Three keys dealt in turn to three reducers from two files each miss at least one reducer. */
  @Test
  void aCopiedRowIsMatchedEvenWhereNoneOfItsKeyWasDealt() throws Exception {
    fill(20, 20);
    IntStream.range(0, 90).forEach(row -> repeat("hot" + row % 3, 1, row < 3 ? 1 : 0));
    assertStages(verify(SHUFFLED, List.of("full", "anti"), false), "shuffle", HOT + 3);
  }

  @Test
  void hotKeysOfBothSidesAreSpread() throws Exception {
    fill(100, 60);
    repeat("left", 80, 1);
    repeat("right", 1, 80);
    repeat("both", 60, 60);
    Outcome outcome = verify(SHUFFLED.memory(2_000), KINDS, false);
    for (String kind : KINDS) {
      assertThat(outcome.stage(kind).text("reason"))
          .contains(HOT + (SYMMETRIC.contains(kind) ? 3 : 2));
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 20", "20, 0"})
  void aSideMayHaveNoRows(int leftRows, int rightRows) throws Exception {
    fill(20, 20);
    (leftRows < rightRows ? left : right).rows().clear();
    verify(Tuning.NONE, KINDS, false);
  }

  @ParameterizedTest
  @MethodSource("tunings")
  void uniqueNamesARepeatedKeyEvenIfNothingMatchesIt(Tuning tuning) throws IOException {
    Table.withColumns("id").add("1").add("2").write(folder.resolve("l"), 2);
    Table shops = Table.withColumns("id", "city").add("twice", "Bonn");
    IntStream.range(0, 50).forEach(id -> shops.add(String.valueOf(id), "Ulm"));
    shops.add("twice", "Kiel").write(folder.resolve("shops"), 2);
    String pipeline =
        """
        name: unique
        inputs: {l: l, shops: shops}
        steps:
          joined:
            - from: l
            - join: {with: shops, on: id, kind: semi, unique: true}
        outputs: {joined: out}
        """;

    assertThat(Outcome.ofRun(folder, pipeline, tuning).error(1))
        .contains(
            "joined.2", "pipeline.yaml:6", "more than one row of shops has id = 'twice'", "fix:");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  static List<Tuning> tunings() {
    return List.of(Tuning.IN_MEMORY, Tuning.IN_MEMORY.memory(1), SHUFFLED, SHUFFLED.memory(1));
  }

  /**
   * Keys that repeat, that one side lacks, that have a null, and that are equal only run together.
   */
  private void fill(int leftRows, int rightRows) {
    for (int row = 0; row < leftRows; row++) {
      left.add(
          row % 17 == 0 ? null : "k" + row % 41,
          "l\"" + row,
          row % 19 == 0 ? null : "é" + row % 2,
          row % 3 == 0 ? null : "a,b");
    }
    for (int row = 0; row < rightRows; row++) {
      right.add(
          row % 11 == 0 ? null : "é" + row % 2,
          row % 13 == 0 ? null : "k" + (20 + row % 27),
          "r\n" + row,
          row % 4 == 0 ? null : "象");
    }
    left.add("ab", "run together", "c", null)
        .add("007", "as numbers", "1", null)
        .add("K", "case", "1", null);
    right
        .add("bc", "a", "run together", null)
        .add("1", "7", "as numbers", null)
        .add("1", "k", "case", null);
  }

  private void repeat(String key, int leftRows, int rightRows) {
    IntStream.range(0, leftRows).forEach(row -> left.add(key, "l" + row, "0", null));
    IntStream.range(0, rightRows).forEach(row -> right.add("0", key, "r" + row, null));
  }

  private Outcome verify(Tuning tuning, List<String> kinds, boolean alsoUnique)
      throws IOException, SQLException {
    try (Twin twin = new Twin(folder)) {
      TwinTable l = twin.input("l", left, 2);
      TwinTable r = twin.input("r", right, 2);
      TwinTable once = twin.input("once", withEachKeyOnce(), 1);
      for (String kind : kinds) {
        twin.output(twin.table(kind, l).join(r, LEFT_KEYS, RIGHT_KEYS, kind, false));
        if (alsoUnique) {
          twin.output(
              twin.table(kind + "-unique", l).join(once, LEFT_KEYS, RIGHT_KEYS, kind, true));
        }
      }
      // Each file becomes a task of its own.
      return twin.verify(tuning.splits(16_000));
    }
  }

  /** A key with a null repeats nothing. */
  private Table withEachKeyOnce() {
    Set<List<String>> seen = new HashSet<>();
    return new Table(
        right.columns(),
        right.rows().stream()
            .filter(row -> row.subList(0, 2).contains(null) || seen.add(row.subList(0, 2)))
            .toList());
  }

  private static void assertStages(Outcome outcome, String strategy, String reason)
      throws IOException {
    for (Json stage : outcome.json().objects("stages")) {
      assertThat(stage.text("strategy")).as("%s", stage).isEqualTo(strategy);
      assertThat(stage.text("reason")).as("%s", stage).contains(reason);
    }
  }
}
