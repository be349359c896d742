package io.howdah.report;

import static java.util.stream.Collectors.joining;

import io.howdah.account.Report;
import io.howdah.account.StepText;
import io.howdah.plan.Plan;
import io.howdah.plan.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A plan as a Mermaid flowchart. */
public final class Mermaid {
  private final Map<String, String> nodes = new HashMap<>();
  private final StringBuilder chart = new StringBuilder("flowchart TD\n");
  private final StageFacts facts;

  private Mermaid(StageFacts facts) {
    this.facts = facts;
  }

  /** An arrow shows its rows, where the facts have them. */
  public static String of(Plan plan, StageFacts facts) {
    Mermaid mermaid = new Mermaid(facts);
    plan.inputsRead()
        .forEach(input -> mermaid.node(input.name(), "[(", List.of(input.name()), ")]"));
    for (Stage stage : plan.stages()) {
      List<String> label = new ArrayList<>(List.of(stage.name() + " (" + stage.jobName() + ")"));
      stage.work().steps().forEach(step -> label.add(StepText.of(step)));
      mermaid.node(stage.name(), "[", label, "]");
      stage.work().tables().forEach(table -> mermaid.arrow(table, stage.name()));
      String output = stage.output();
      if (output != null) {
        mermaid.node(
            "output " + output,
            "[(",
            List.of(plan.boundary().output(output).path().toString()),
            ")]");
        mermaid.arrow(stage.name(), "output " + output);
      }
    }
    facts.jobs(plan).stream().filter(job -> job.size() > 1).forEach(mermaid::frame);
    return mermaid.chart.toString();
  }

  private void node(String name, String open, List<String> lines, String close) {
    String id = "n" + nodes.size();
    nodes.put(name, id);
    chart.append(
        "  "
            + id
            + open
            + '"'
            + lines.stream().map(Mermaid::escape).collect(joining("<br>"))
            + '"'
            + close
            + "\n");
  }

  /** Encloses the stages of one job. */
  private void frame(List<Stage> job) {
    String first = job.get(0).name();
    chart.append("  subgraph job" + nodes.get(first) + "[\"job " + escape(first) + "\"]\n");
    job.forEach(stage -> chart.append("    " + nodes.get(stage.name()) + "\n"));
    chart.append("  end\n");
  }

  private void arrow(String from, String to) {
    Long rows = facts.rows(from);
    String label = rows == null ? "" : "|\"" + Report.count(rows, "row") + "\"|";
    chart.append("  " + nodes.get(from) + " -->" + label + " " + nodes.get(to) + "\n");
  }

  /** Leaves only characters that mean nothing to Mermaid, HTML or Markdown. */
  private static String escape(String text) {
    return text.codePoints()
        .mapToObj(
            point ->
                Character.isLetterOrDigit(point) || " .,:;=()/-_'".indexOf(point) >= 0
                    ? Character.toString(point)
                    : "#" + point + ";")
        .collect(joining());
  }
}
