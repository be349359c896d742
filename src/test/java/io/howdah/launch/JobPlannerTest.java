package io.howdah.launch;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.count.Measure;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.EverySetup;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import io.howdah.logical.Feed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobPlannerTest {
  private static final String[] STAR = {
    "from: orders",
    "join: {with: shops, on: shop}",
    "join: {with: cities, on: city}",
    "filter: country = 'DE'",
    "group: {by: [city], compute: [sum(amount) as total]}",
    "sort: total desc"
  };

  private final Draft draft;

  JobPlannerTest(@TempDir Path folder) {
    draft = new Draft(folder);
  }

  @BeforeEach
  void writeTables() throws IOException {
    draft
        .csv("orders", "shop,amount", Draft.rows(60, row -> row % 6 + "," + row))
        .option("orders", "types: {shop: int}")
        .csv("shops", "shop,city", "0,Bonn", "1,Bonn", "2,Ulm", "3,Graz", "4,Graz")
        .option("shops", "types: {shop: int}")
        .csv("cities", "city,country", "Bonn,DE", "Ulm,DE", "Graz,AT");
  }

  @EverySetup
  void theRowsAreTheSameHoweverStagesShareJobs(Setup setup) throws IOException {
    assertThat(draft.run(setup, STAR).lines()).containsExactly("Bonn,550", "Ulm,290");
  }

  @Test
  void oneJobHoldsSmallSidesGroupsAndSortsAfterItsOnlyReducer() throws IOException {
    MemoryRun run = draft.run(Setup.small(Feed.RIGHT).tasks(3, 1), STAR);

    assertThat(jobs(run)).containsExactly("out-join out-join-2 out-group out");
    assertThat(run.count("stage out-join", Measure.ROWS_OUT)).isEqualTo(30);
  }

  @Test
  void aSecondExchangeNeedsItsOwnJobAfterSeveralReducers() throws IOException {
    assertThat(jobs(draft.run(Setup.small(Feed.RIGHT), STAR)))
        .containsExactly("out-join out-join-2 out-group", "out");
  }

  @Test
  void aJoinThatMustShuffleGetsItsOwnJob() throws IOException {
    assertThat(jobs(draft.run(Setup.shuffle(), STAR)))
        .containsExactly("out-join", "out-join-2", "out-group", "out");
  }

  @Test
  void withoutOptimizingEachStageRunsAlone() throws IOException {
    MemoryRun run = draft.run(Setup.small(Feed.RIGHT).tasks(3, 1).withoutRules(), STAR);

    assertThat(jobs(run)).hasSize(4);
    assertThat(run.count("out.2", Measure.ROWS_OUT)).isEqualTo(50);
  }

  @Test
  void theKeysOfOneHeldSideThinAnother() throws IOException {
    MemoryRun run = draft.run(Setup.small(Feed.RIGHT), STAR);

    assertThat(run.count("out.3", Measure.DROPPED_EARLY)).isEqualTo(2);
    assertThat(run.count("out.2", Measure.RIGHT_ROWS_IN)).isEqualTo(3);
  }

  @Test
  void theKeysOfALaterJobsJoinThinRowsBeforeAShuffle() throws IOException {
    MemoryRun run = draft.run(Setup.small(Feed.RIGHT).forcingHold(false), STAR);

    assertThat(jobs(run)).hasSize(4);
    assertThat(run.count("out.2", Measure.RIGHT_ROWS_IN)).isEqualTo(3);
  }

  @Test
  void theKeysOfASmallSideThatCannotBeHeldSpareTheOtherItsShuffle() throws IOException {
    String[] steps = {
      "from: shops", "filter: city = 'Ulm'", "join: {with: orders, on: shop, kind: left}"
    };
    MemoryRun thinned = draft.run(Setup.small(Feed.LEFT), steps);
    MemoryRun whole = draft.run(Setup.shuffle(), steps);

    assertThat(thinned.shuffledBytes()).isLessThan(whole.shuffledBytes() / 4);
    assertThat(thinned.counts()).isEqualTo(whole.counts());
  }

  @Test
  void theKeysOfAnEarlierJoinThinTheStageThatALaterOneReads() throws IOException {
    draft.table(
        "usual",
        "from: orders",
        "group: {by: [shop], compute: [count(*) as n, avg(shop) as same]}");

    MemoryRun run =
        draft.run(
            Setup.small(Feed.RIGHT).sharing(0.2),
            "from: orders",
            "join: {with: shops, on: shop}",
            "join: {with: usual, on: shop}",
            "filter: city = 'Ulm' and amount = '2'");

    assertThat(run.lines()).containsExactly("2,2,Ulm,10,2");
    assertThat(run.count("usual.2", Measure.ROWS_IN)).isEqualTo(10);
  }

  @Test
  void aHeldSideThatTurnsOutTooLargeSpills() throws IOException {
    MemoryRun run =
        draft.run(
            Setup.outgrown(),
            "from: shops",
            "join: {with: orders, on: shop, kind: left}",
            "join: {with: cities, on: city}");

    assertThat(run.lines()).hasSize(50);
    assertThat(run.count("out.2", Measure.SPILLED)).isPositive();
    assertThat(run.count("out.2", Measure.RIGHT_UNMATCHED)).isEqualTo(10);
  }

  @Test
  void aStageWaitsForTheRightSidesOfThoseThatItMayTakeOn() throws IOException {
    draft.table("once", "from: cities", "dedup");

    assertThat(
            jobs(
                draft.run(
                    Setup.small(Feed.RIGHT),
                    "from: orders",
                    "join: {with: shops, on: shop}",
                    "join: {with: once, on: city}")))
        .containsExactly("once", "out-join out");
  }

  private static List<String> jobs(MemoryRun run) {
    return run.jobs().stream().map(job -> String.join(" ", job.stages.keySet())).toList();
  }
}
