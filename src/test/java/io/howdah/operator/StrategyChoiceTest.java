package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.inmemory.Draft;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import io.howdah.logical.Feed;
import io.howdah.logical.StagePlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each operator chooses, given the sizes that a setup claims. */
class StrategyChoiceTest {
  private final Draft draft;

  StrategyChoiceTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @BeforeEach
  void writeTablesWithAHotKeyEach() throws IOException {
    draft
        .csv("l", "k,a", Draft.rows(200, row -> (row % 2 == 0 ? "hot-left" : row) + "," + row))
        .csv("r", "k,b", Draft.rows(200, row -> (row % 2 == 0 ? "hot-right" : row) + "," + row));
  }

  @ParameterizedTest
  @CsvSource({
    "inner, LEFT, MAP_SIDE, LEFT",
    "inner, RIGHT, MAP_SIDE, RIGHT",
    "left, LEFT, SHUFFLE, LEFT",
    "left, RIGHT, MAP_SIDE, RIGHT",
    "right, LEFT, MAP_SIDE, LEFT",
    "right, RIGHT, SHUFFLE, RIGHT",
    "full, LEFT, SHUFFLE, LEFT",
    "full, RIGHT, SHUFFLE, RIGHT",
    "semi, LEFT, SHUFFLE, RIGHT",
    "semi, RIGHT, MAP_SIDE, RIGHT",
    "anti, LEFT, SHUFFLE, RIGHT",
    "anti, RIGHT, MAP_SIDE, RIGHT"
  })
  void aJoinHoldsItsSmallSideEverywhereIfItsKindAllows(
      String kind, Feed small, Strategy.Mode mode, Feed held) throws IOException {
    Strategy strategy = join(Setup.small(small), kind);

    assertThat(strategy.mode()).isEqualTo(mode);
    assertThat(strategy.heldSide()).isEqualTo(held);
  }

  @Test
  void aUniqueJoinHoldsItsRightSide() throws IOException {
    draft.table("once", "from: r", "dedup: {by: [k]}");

    Strategy strategy =
        draft
            .run(Setup.small(Feed.LEFT), "from: l", "join: {with: once, on: k, unique: true}")
            .strategy("out");

    assertThat(strategy.mode()).isEqualTo(Strategy.Mode.SHUFFLE);
    assertThat(strategy.heldSide()).isEqualTo(Feed.RIGHT);
  }

  @ParameterizedTest
  @CsvSource({"4000, MAP_SIDE", "4001, SHUFFLE"})
  void aHeldSideMustLeaveRoomForTheSamplesError(long bytes, Strategy.Mode mode) throws IOException {
    assertThat(join(Setup.shuffle().seeming(Feed.RIGHT, bytes).heldMemory(6_000), "inner").mode())
        .isEqualTo(mode);
  }

  @ParameterizedTest
  @CsvSource({"16777216, MAP_SIDE", "16777217, SHUFFLE"})
  void theLargerSideIsHeldOnlyIfItIsSmall(long bytes, Strategy.Mode mode) throws IOException {
    assertThat(
            join(Setup.small(Feed.LEFT).seeming(Feed.RIGHT, bytes).heldMemory(1 << 30), "semi")
                .mode())
        .isEqualTo(mode);
  }

  @Test
  void theUserOverridesSizesButNotWhatAKindAllows() throws IOException {
    assertThat(join(Setup.small(Feed.RIGHT).forcingHold(false), "inner").mode())
        .isEqualTo(Strategy.Mode.SHUFFLE);
    assertThat(join(Setup.shuffle().forcingHold(true), "inner").mode())
        .isEqualTo(Strategy.Mode.MAP_SIDE);
    assertThat(join(Setup.shuffle().forcingHold(true), "full").mode())
        .isEqualTo(Strategy.Mode.SHUFFLE);
  }

  @ParameterizedTest
  @CsvSource({"full, 3, 1, 1", "semi, 3, 1, 0", "full, 1, 0, 0"})
  void hotKeysAreSpreadOnTheSidesThatMayStream(String kind, int reducers, int left, int right)
      throws IOException {
    Strategy strategy = join(Setup.shuffle().tasks(2, reducers), kind);

    assertThat(strategy.spreadKeys(Feed.LEFT)).hasSize(left);
    assertThat(strategy.spreadKeys(Feed.RIGHT)).hasSize(right);
  }

  @Test
  void aKeyThatIsHotOnBothSidesIsSpreadOnTheLarger() throws IOException {
    Strategy strategy =
        draft.run(Setup.hotKeys(Feed.RIGHT), "from: l", "join: {with: l, on: k}").strategy("out");

    assertThat(strategy.spreadKeys(Feed.LEFT)).isEmpty();
    assertThat(strategy.spreadKeys(Feed.RIGHT)).hasSize(1);
  }

  @Test
  void aSortHasABoundaryBetweenEachTwoBuckets() throws IOException {
    Strategy strategy = draft.run(Setup.shuffle(), "from: l", "sort: number(a)").strategy("out");

    assertThat(strategy.boundaries())
        .hasSize(strategy.reducers() * strategy.bucketsPerReducer() - 1)
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(Arrays::compareUnsigned);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "group: {compute: [count(*) as n]} | 1",
        "group: {by: [k], compute: [count(*) as n]} | 3",
        "top: {count: 1} | 1",
        "top: {count: 1, by: [k]} | 3"
      })
  void aStepWithNoKeyAsksForOneReducer(String step, int reducers) throws IOException {
    assertThat(draft.run(Setup.shuffle(), "from: l", step).strategy("out").reducers())
        .isEqualTo(reducers);
  }

  @Test
  void theLastRoundOfHopsWalksEdgesThatFit() throws IOException {
    assertThat(hops(Setup.small(Feed.LEFT)))
        .containsExactly(Strategy.Mode.SKIPPED, Strategy.Mode.SKIPPED, Strategy.Mode.IN_MEMORY);
  }

  @Test
  void hopsAreJoinedUnlessTheEdgesSurelyFit() throws IOException {
    assertThat(hops(Setup.small(Feed.LEFT).graphMemory(10))).containsOnly(Strategy.Mode.SHUFFLE);
    assertThat(hops(Setup.small(Feed.LEFT).withDoubtfulSamples()))
        .containsOnly(Strategy.Mode.SHUFFLE);
  }

  @Test
  void aClosureIsSharedOutInMemoryOrTakesRounds() throws IOException {
    String closure = "closure: {from: k, to: a, as: [x, y]}";

    Strategy fitting = draft.run(Setup.small(Feed.LEFT), "from: l", closure).strategy("out");
    MemoryRun rounds = draft.run(Setup.shuffle(), "from: l", closure);

    assertThat(fitting.mode()).isEqualTo(Strategy.Mode.IN_MEMORY);
    assertThat(fitting.shares()).isEqualTo(3);
    assertThat(rounds.strategy(StagePlan.roundName("out", 1)).mode())
        .isEqualTo(Strategy.Mode.SHUFFLE);
    assertThat(rounds.strategy("out").mode()).isEqualTo(Strategy.Mode.MAP_ONLY);
  }

  private Strategy join(Setup setup, String kind) throws IOException {
    return draft
        .run(setup, "from: l", "join: {with: r, on: k, kind: " + kind + "}")
        .strategy("out");
  }

  private List<Strategy.Mode> hops(Setup setup) throws IOException {
    MemoryRun run = draft.run(setup, "from: l", "hops: {from: k, to: a, as: [x, y], count: 3}");
    return run.plan().stages().stream().map(stage -> run.strategy(stage.name()).mode()).toList();
  }
}
