package io.howdah.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlannerTest {
  private static final String FILTER = "filter||x > 1";
  private static final String CLOSURE = "closure|from|x|to|y|as|x, y";

  @Test
  void rowWiseStepsAreFusedAroundOneShuffleAndAcrossTables() {
    Draft draft =
        new Draft()
            .table("l", "a", FILTER)
            .table("r", "b", FILTER)
            .table("t", "l", "join|with|r|on|x", FILTER)
            .output("t");

    assertThat(stages(draft)).containsExactly("t: JoinJob [a, b] [l.2, r.2, t.2, t.3] -> t");
  }

  @Test
  void aSecondShuffleStartsAStage() {
    Draft draft = new Draft().table("t", "a", "dedup", FILTER, "dedup", "top|count|1").output("t");

    assertThat(stages(draft))
        .containsExactly(
            "t-dedup: DedupJob [a] [t.2, t.3] kept",
            "t-dedup-2: DedupJob [t-dedup] [t.4] kept",
            "t: TopJob [t-dedup-2] [t.5] -> t");
  }

  @Test
  void aTableThatIsReadTwiceOrPublishedIsComputedOnce() {
    Draft draft =
        new Draft()
            .table("once", "a", "dedup")
            .table("t", "once", "join|with|once|on|x")
            .table("u", "t", FILTER)
            .output("t")
            .output("u");

    assertThat(stages(draft))
        .containsExactly(
            "once: DedupJob [a] [once.2] kept",
            "t: JoinJob [once] [t.2] kept -> t",
            "u: FilterJob [t] [u.2] -> u");
  }

  @Test
  void aUnionStoresOnlyTheMembersThatShuffle() {
    Draft draft =
        new Draft()
            .table("both", "a, b")
            .table("some", "b", FILTER)
            .table("once", "a", "dedup")
            .table("t", "both, some, once", "dedup")
            .output("t");

    assertThat(stages(draft))
        .containsExactly(
            "once: DedupJob [a] [once.2] kept", "t: DedupJob [a, b, once] [some.2, t.2] -> t");
  }

  @Test
  void hopsAndDistinctCountsTakeAFixedNumberOfStages() {
    Draft draft =
        new Draft()
            .table(
                "t",
                "a",
                "hops|from|x|to|y|as|x, y|count|3",
                "group|compute|count(distinct x) as n")
            .output("t");

    assertThat(draft.plan().stages())
        .map(stage -> stage.jobName() + " " + stage.work().round())
        .containsExactly("HopsJob 1", "HopsJob 2", "HopsJob 3", "GroupJob 1", "GroupJob 2");
  }

  @Test
  void oneFileAPublishedInputAndAnUnreadTableEachGetAStage() {
    Draft draft =
        new Draft()
            .table("t", "a", "dedup")
            .table("unread", "b", "check|min-rows|1")
            .oneFile("t")
            .output("a");

    assertThat(stages(draft))
        .containsExactly(
            "t: DedupJob [a] [t.2] kept",
            "t-one-file: FilterJob [t] [] -> t",
            "unread: FilterJob [b] [unread.2]",
            "a-copy: FilterJob [a] [] -> a");
  }

  @Test
  void stageNamesDifferInMoreThanLetterCase() {
    Draft draft =
        new Draft()
            .table("A", "a", FILTER)
            .table("t", "a")
            .table("T", "a")
            .output("A")
            .output("t")
            .output("T");

    assertThat(draft.plan().stages()).map(Stage::name).containsExactly("A-2", "t", "T-2");
  }

  @Test
  void independentStagesShareALevelButAClosureHasItsOwn() {
    Draft draft =
        new Draft()
            .table("p", "a", "dedup")
            .table("loop", "a", CLOSURE)
            .table("q", "b", "dedup")
            .table("t", "p, q, loop", "dedup");

    assertThat(draft.output("p").output("loop").output("t").plan().levels())
        .map(level -> level.stream().map(Stage::name).toList())
        .containsExactly(List.of("p", "q"), List.of("loop"), List.of("t"));
  }

  private static List<String> stages(Draft draft) {
    return draft.plan().stages().stream().map(PlannerTest::describe).toList();
  }

  static String describe(Stage stage) {
    List<String> steps = stage.work().steps().stream().map(step -> step.origin().id()).toList();
    return "%s: %s %s %s".formatted(stage.name(), stage.jobName(), stage.work().tables(), steps)
        + (stage.kept() ? " kept" : "")
        + (stage.output() == null ? "" : " -> " + stage.output());
  }
}
