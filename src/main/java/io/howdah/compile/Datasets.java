package io.howdah.compile;

import io.howdah.period.Frequency;
import io.howdah.period.Timetable;
import io.howdah.schedule.Instances;
import io.howdah.schedule.Span;
import io.howdah.schedule.Wait;
import io.howdah.step.Boundary;
import io.howdah.step.Input;
import io.howdah.step.Output;
import io.howdah.step.PathTemplate;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A coordinator's datasets, with the events that wait for them and publish them. */
final class Datasets {
  private final Member member;
  private final Instances instances;
  private final UriTemplates templates;
  private final Xml definitions = new Xml("datasets");
  private final Xml inputEvents = new Xml("input-events");
  private final Xml outputEvents = new Xml("output-events");
  private final Set<String> takenNames = new HashSet<>();

  Datasets(Member member, List<Boundary> pipelines) {
    this.member = member;
    instances = new Instances(member.timetable());
    templates = new UriTemplates(member);
    for (Input input : member.plan().inputsRead()) {
      Wait.of(input, member.boundary(), pipelines).forEach(this::addInput);
    }
    member.boundary().outputs().values().stream()
        .filter(output -> output.path().dated())
        .forEach(this::addOutput);
  }

  static String frequency(Timetable timetable) {
    Frequency frequency = timetable.frequency();
    return "${coord:"
        + frequency.unit().name().toLowerCase(Locale.ROOT)
        + "("
        + frequency.count()
        + ")}";
  }

  Set<String> parameters() {
    return templates.parameters();
  }

  void addTo(Xml coordinator) {
    if (!takenNames.isEmpty()) {
      coordinator
          .gap()
          .comment(
              """
          Oozie fills templates in UTC. Each instance bears its period's local date, at an hour far from
          the run's, so one offset from the current instance holds through every clock change.
          A root that starts with a slash, which sorts before '0', lies on the name node.""");
      coordinator.add(definitions).addUnlessEmpty(inputEvents).addUnlessEmpty(outputEvents);
    }
  }

  private void addInput(Wait wait) {
    for (Instances.Range range : instances.window(wait.first(), wait.last())) {
      Xml event = define("data-in", wait.input(), wait.path(), wait.doneFlag(), range);
      if (range.first() == range.last()) {
        event.add("instance", current(range.first()));
      } else {
        event
            .add("start-instance", current(range.first()))
            .add("end-instance", current(range.last()));
      }
      inputEvents.add(event);
    }
  }

  /** Without {@code nocleanup}, a rerun would delete the published folder before it starts. */
  private void addOutput(Output output) {
    Instances.Range range = instances.window(0, 0).get(0);
    Xml event = define("data-out", output.name(), output.path(), "_SUCCESS", range);
    outputEvents.add(event.with("nocleanup", "true").add("instance", current(range.first())));
  }

  /** Defines a dataset, and gives an event for it that lacks only its instances. */
  private Xml define(
      String event,
      String table,
      PathTemplate path,
      @Nullable String doneFlag,
      Instances.Range range) {
    String name = claim(table);
    definitions.add(
        new Xml("dataset")
            .with("name", name)
            .with("frequency", frequency(member.timetable()))
            .with("initial-instance", Span.format(range.initial()))
            .with("timezone", "UTC")
            .add("uri-template", templates.of(path))
            .add("done-flag", doneFlag == null ? "" : Locations.inUri(doneFlag)));
    return new Xml(event).with("name", name).with("dataset", name);
  }

  private static String current(int offset) {
    return "${coord:current(" + offset + ")}";
  }

  private String claim(String table) {
    String stem = Character.isLetter(table.charAt(0)) ? table : "table-" + table;
    String name = stem;
    for (int copy = 2; !takenNames.add(name); copy++) {
      name = stem + "-" + copy;
    }
    return name;
  }
}
