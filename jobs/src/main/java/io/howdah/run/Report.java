package io.howdah.run;

import io.howdah.error.Hints;
import io.howdah.json.Json;
import io.howdah.operator.Measure;
import io.howdah.operator.Strategy;
import io.howdah.plan.Stage;
import io.howdah.step.Step;
import io.howdah.tally.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The account of a run: where every row went, and how each stage ran. Each output's manifest holds
 * it.
 */
public final class Report {
  private final Json json;

  /** Takes what {@link #toJson} gave, such as a manifest's provenance. */
  public Report(Json json) {
    this.json = json;
  }

  static Json describe(Stage stage, Strategy strategy) {
    return new Json()
        .put("name", stage.name())
        .put("job", stage.jobName())
        .put("strategy", strategy.mode().toString())
        .put("reducers", strategy.mode() == Strategy.Mode.SHUFFLE ? strategy.reducers() : 0)
        .put("reason", strategy.reason());
  }

  /** The chosen strategy, with what only the job's tasks found out. */
  static Strategy asItRan(Stage stage, Strategy chosen, Tally tally) {
    Step step = stage.work().shuffle();
    boolean outgrew =
        step != null
            && chosen.mode() == Strategy.Mode.IN_MEMORY
            && tally.count(step.origin().id(), Measure.WALKED_ON_DISK) > 0;
    return outgrew ? chosen.alsoBecause("they took more, so one task walked them on disk") : chosen;
  }

  public Json toJson() {
    return json;
  }

  /** What to say of a destination that was left as it was. */
  public static String keptNotice(String destination, String laterPeriod) {
    return "Did not replace "
        + destination
        + ", which holds the later period "
        + laterPeriod
        + ".\n  fix: to put this period there, run or submit it with --adopt, which keeps a backup";
  }

  /** The folder of each output that the run published, by its name. */
  public Map<String, String> outputFolders() {
    Map<String, String> folders = new LinkedHashMap<>();
    Json outputs = json.object("outputs");
    outputs.keys().forEach(name -> folders.put(name, outputs.object(name).text("path")));
    folders.keySet().removeAll(kept().keys());
    return folders;
  }

  private Json kept() {
    return json.has("kept") ? json.object("kept") : new Json();
  }

  /** The report as a person reads it. */
  @Override
  public String toString() {
    TextTable table = new TextTable("", "rows in", "rows out", "").alignRight(1, 2);
    Json inputs = json.object("inputs");
    for (String name : inputs.keys()) {
      Json input = inputs.object(name);
      addRow(
          table,
          "input " + name,
          input.object("counts"),
          count(input.objects("files").size(), "file"));
    }
    for (Json step : json.objects("steps")) {
      addRow(table, step.text("id") + " " + step.text("step"), step.object("counts"));
    }
    StringBuilder text = new StringBuilder(table.toString());
    for (String name : inputs.keys()) {
      long setAside = inputs.object(name).number("set-aside");
      text.append(
          setAside == 0 ? "" : "\nSet aside " + count(setAside, "bad row") + " of " + name + ".");
      List<String> temporary = inputs.object(name).texts("temporary");
      text.append(
          temporary.isEmpty() ? "" : "\nDid not read, as temporary: " + Hints.list(temporary));
    }
    Json outputs = json.object("outputs");
    for (String name : outputFolders().keySet()) {
      Json output = outputs.object(name);
      text.append("\nPublished ")
          .append(count(output.number("rows"), "row"))
          .append(" to ")
          .append(output.text("path"));
    }
    for (String name : kept().keys()) {
      String destination = outputs.has(name) ? outputs.object(name).text("path") : "the " + name;
      text.append('\n').append(keptNotice(destination, kept().text(name)));
    }
    return text.append('\n').toString();
  }

  /** A count with its noun, as in {@code 1,200 rows}. */
  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  private static void addRow(TextTable table, String name, Json counts, String... firstNotes) {
    List<String> notes = new ArrayList<>(Arrays.asList(firstNotes));
    String in = Measure.ROWS_IN.key();
    String out = Measure.ROWS_OUT.key();
    for (String key : counts.keys()) {
      if (!key.equals(in) && !key.equals(out)) {
        notes.add(key.replace('-', ' ') + " " + number(counts.number(key)));
      }
    }
    table.add(
        name, number(counts.number(in)), number(counts.number(out)), String.join("; ", notes));
  }

  private static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
