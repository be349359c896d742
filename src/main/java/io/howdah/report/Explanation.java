package io.howdah.report;

import static java.util.stream.Collectors.joining;

import io.howdah.account.Report;
import io.howdah.account.StageReport;
import io.howdah.account.TextTable;
import io.howdah.error.Hints;
import io.howdah.json.Json;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.plan.Plan;
import io.howdah.plan.Side;
import io.howdah.plan.Stage;
import io.howdah.plan.Work;
import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A plan in words: each job, what is fused into it, why it ends where it does, and how it runs. */
public final class Explanation {
  private final Plan plan;
  private final StageFacts facts;

  public Explanation(Plan plan, StageFacts facts) {
    this.plan = plan;
    this.facts = facts;
  }

  /** A step much as the user wrote it, on one line. */
  static String describe(Step step) {
    String options =
        step.options().all().stream().map(Explanation::describe).collect(joining("; "));
    return step.kind() + (options.isEmpty() ? "" : " " + Hints.visible(options, 100));
  }

  public Json toJson() {
    List<Json> stages = new ArrayList<>();
    for (Stage stage : plan.stages()) {
      Json json = new Json().put("name", stage.name()).put("job", stage.jobName());
      lines(stage).forEach(json::put);
      stages.add(json);
    }
    return new Json().put("pipeline", plan.boundary().name()).put("stages", stages);
  }

  @Override
  public String toString() {
    StringBuilder text =
        new StringBuilder(
            plan.boundary().name()
                + " runs as "
                + Report.count(plan.stages().size(), "job")
                + ".\n");
    for (Stage stage : plan.stages()) {
      TextTable table = new TextTable();
      lines(stage).forEach((label, lines) -> lines.forEach(line -> table.add("", label, line)));
      text.append(
          "\n"
              + (plan.stages().indexOf(stage) + 1)
              + ". "
              + stage.name()
              + " ("
              + stage.jobName()
              + ")\n"
              + table);
    }
    return text.toString();
  }

  private Map<String, List<String>> lines(Stage stage) {
    Work work = stage.work();
    Step shuffle = work.shuffle();
    Side right = work.right();
    Map<String, List<String>> lines = new LinkedHashMap<>();
    lines.put("reads", List.of(String.join(", ", work.tables())));
    lines.put("map", describe(work.left().allSteps()));
    lines.put("map right", right == null ? List.of() : describe(right.allSteps()));
    lines.put("step", shuffle == null ? List.of() : List.of(describe(shuffle) + work.roundNote()));
    lines.put("then", describe(work.after()));
    lines.put("ends", List.of(whyItEnds(stage)));
    lines.put("strategy", List.of(strategy(stage)));
    Long rows = facts.rows(stage.name());
    lines.put("gave", rows == null ? List.of() : List.of(Report.count(rows, "row")));
    lines.values().removeIf(List::isEmpty);
    return lines;
  }

  private String whyItEnds(Stage stage) {
    String output = stage.output();
    if (output != null) {
      return "it is published to " + plan.boundary().output(output).path();
    }
    if (stage.work().partial()) {
      return "the next round goes on from it";
    }
    List<Stage> readers =
        plan.stages().stream()
            .filter(other -> other.work().tables().contains(stage.name()))
            .toList();
    if (readers.isEmpty()) {
      return "nothing reads it; it runs for its checks and counts";
    }
    String names = readers.stream().map(Stage::name).collect(joining(", "));
    boolean bothShuffle = stage.work().shuffle() != null && readers.get(0).work().shuffle() != null;
    return (bothShuffle ? "a job has one shuffle, so it is stored for " : "it is stored for ")
        + names;
  }

  private String strategy(Stage stage) {
    StageReport known = facts.stages().get(stage.name());
    if (known == null) {
      return stage.work().shuffle() == null
          ? "map-only"
          : "chosen at launch, from the size of what it reads";
    }
    long reducers = known.reducers;
    return known.strategy
        + (reducers == 0 ? "" : " to " + Report.count(reducers, "reducer"))
        + " ("
        + known.reason
        + ")";
  }

  private static List<String> describe(List<Step> steps) {
    return steps.stream().map(Explanation::describe).toList();
  }

  private static String describe(Option option) {
    List<String> items = new ArrayList<>();
    for (int i = 0; i < option.values().size(); i++) {
      items.add(
          option.values().get(i)
              + (option.targets().isEmpty() ? "" : " = " + option.targets().get(i)));
    }
    String key = option.key().text();
    return (key.equals(Options.MAIN) ? "" : key + ": ") + String.join(", ", items);
  }
}
