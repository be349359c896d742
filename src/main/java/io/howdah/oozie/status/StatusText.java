package io.howdah.oozie.status;

import static java.util.stream.Collectors.joining;

import io.howdah.account.Report;
import io.howdah.account.TextTable;
import io.howdah.oozie.lookup.RunState;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A {@link Status} for a person: a table, and under it what to do about each run in trouble. */
public final class StatusText {
  private static final int MOST_PATHS = 5;

  private final Status status;
  private final Instant now;
  private final DateTimeFormatter times;

  public StatusText(Status status, Instant now, ZoneId zone) {
    this.status = status;
    this.now = now;
    times = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(zone);
  }

  /** To the two largest units, as in {@code 3h 20m}. */
  static String brief(Duration time) {
    if (time.toDays() > 0) {
      return time.toDays() + "d " + time.toHoursPart() + "h";
    }
    if (time.toHours() > 0) {
      return time.toHours() + "h " + time.toMinutesPart() + "m";
    }
    return time.toMinutes() > 0
        ? time.toMinutes() + "m " + time.toSecondsPart() + "s"
        : Math.max(0, time.toSeconds()) + "s";
  }

  @Override
  public String toString() {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(status.schedules().stream().map(StatusText::heading).collect(joining()));
    paragraphs.add(status.runs().isEmpty() ? "No period is due yet.\n" : table());
    status.runs().stream().map(this::details).forEach(paragraphs::add);
    return paragraphs.stream().filter(text -> !text.isEmpty()).collect(joining("\n"));
  }

  private static String heading(Status.Schedule schedule) {
    return schedule.pipeline()
        + ": "
        + schedule.state()
        + ", version "
        + schedule.version()
        + ", coordinator "
        + schedule.id()
        + "\n"
        + (schedule.state().contains("SUSPENDED")
            ? "  fix: howdah resume " + schedule.pipeline() + "\n"
            : "");
  }

  private String table() {
    TextTable table = new TextTable("run", "state", "started", "took", "id", "").alignRight(3);
    for (Status.Line line : status.runs()) {
      Status.Work work = line.work();
      table.add(
          nameOf(line),
          line.state().name(),
          work == null ? "" : times.format(work.started()),
          work == null ? "" : brief(work.took()),
          line.id(),
          remark(line));
    }
    return table
        + (status.omitted() == 0
            ? ""
            : "--all shows " + Report.count(status.omitted(), "earlier run") + " too.\n");
  }

  private String remark(Status.Line line) {
    Status.Waiting waiting = line.waiting();
    if (line.diagnosis() != null) {
      return "at " + line.diagnosis().step();
    }
    if (waiting != null && line.state() == RunState.WAITING) {
      return waiting.due().isAfter(now)
          ? "due in " + brief(Duration.between(now, waiting.due()))
          : brief(Duration.between(now, waiting.timesOut())) + " left";
    }
    if (line.work() != null && !line.work().running().isEmpty()) {
      return "at " + String.join(", ", line.work().running());
    }
    return line.changes().isEmpty() ? "" : "inputs have changed";
  }

  private String details(Status.Line line) {
    Status.Waiting waiting = line.waiting();
    Diagnosis diagnosis = line.diagnosis();
    String name = line.period().isEmpty() ? line.id() : nameOf(line);
    String target =
        line.period().isEmpty() ? line.id() : line.pipeline() + " --at " + line.period();
    String cause =
        diagnosis == null
            ? ".\n"
            : " at "
                + diagnosis.step()
                + ":\n"
                + String.valueOf(diagnosis.cause().getMessage()).indent(2);
    return switch (line.state()) {
      case WAITING ->
          waiting == null || waiting.missing().isEmpty() || waiting.due().isAfter(now)
              ? ""
              : name + " waits for\n" + listed(waiting.missing());
      case TIMEDOUT ->
          name
              + " timed out waiting for"
              + (waiting == null || waiting.missing().isEmpty()
                  ? " inputs that have since come.\n"
                  : "\n" + listed(waiting.missing()))
              + "  fix: howdah rerun "
              + target
              + (waiting != null && waiting.mayBeEmpty()
                  ? "\n  fix: or add --empty, to take what is missing as empty\n"
                  : "\n");
      case FAILED -> name + " failed" + cause + "  to run it again: howdah rerun " + target + "\n";
      case SUSPENDED ->
          name + " is suspended" + cause + "  to go on: howdah resume " + target + "\n";
      default ->
          line.changes().isEmpty()
              ? ""
              : name
                  + " was published before these inputs changed:\n"
                  + listed(
                      line.changes().stream()
                          .map(
                              change ->
                                  change.kind().name().toLowerCase(Locale.ROOT)
                                      + " "
                                      + change.path())
                          .toList())
                  + "  to take them in: howdah rerun "
                  + target
                  + "\n";
    };
  }

  private static String nameOf(Status.Line line) {
    return (line.pipeline() + " " + line.period()).strip();
  }

  private static String listed(List<String> paths) {
    String more =
        paths.size() > MOST_PATHS
            ? "  and " + (paths.size() - MOST_PATHS) + " more, which --json lists\n"
            : "";
    return paths.stream().limit(MOST_PATHS).map(path -> "  " + path + "\n").collect(joining())
        + more;
  }
}
