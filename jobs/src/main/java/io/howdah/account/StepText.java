package io.howdah.account;

import static java.util.stream.Collectors.joining;

import io.howdah.error.Hints;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.plan.Work;
import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.List;

/** A step much as the user wrote it, on one line. */
public final class StepText {
  private static final int LONGEST_OPTIONS = 100;

  private StepText() {}

  public static String of(Step step) {
    String options = step.options().all().stream().map(StepText::of).collect(joining("; "));
    return step.kind() + (options.isEmpty() ? "" : " " + Hints.visible(options, LONGEST_OPTIONS));
  }

  /** With its name in the run's report, and the round of it that a stage does. */
  public static String numbered(Step step, Work within) {
    return step.origin().id() + " " + of(step) + (step.shuffles() ? within.roundNote() : "");
  }

  /** The same without its options. */
  public static String named(Step step, Work within) {
    return step.origin().id() + " " + step.kind() + (step.shuffles() ? within.roundNote() : "");
  }

  private static String of(Option option) {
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
