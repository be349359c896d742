package io.howdah.oozie.compile;

import java.time.Instant;
import java.util.Calendar;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.apache.oozie.util.DateUtils;
import org.apache.oozie.util.XConfiguration;

/** A compiled coordinator, read as the Oozie server reads it when it creates actions. */
final class Materialized {
  private final Compiled xml;
  private final OozieEl el;
  private final List<Event> inputs;
  private final List<Event> outputs;

  private record Event(OozieEl.Dataset dataset, String doneFlag, String first, String last) {}

  Materialized(Compiled xml, Map<String, String> job) {
    this.xml = xml;
    XConfiguration submitted = new XConfiguration();
    submitted.set("user.name", "ann");
    job.forEach(submitted::set);
    Map<String, String> properties = new HashMap<>(xml.properties("/*/parameters"));
    submitted.resolve().forEach(property -> properties.put(property.getKey(), property.getValue()));
    el = new OozieEl(properties);
    inputs = events("data-in");
    outputs = events("data-out");
  }

  /** Like the server, adds whole periods to the start on the calendar of the coordinator's zone. */
  @SuppressWarnings("JavaUtilDate") // Oozie counts with Date and Calendar.
  List<Instant> nominalTimes() {
    OozieEl.Every every = el.frequency(xml.one("/*/@frequency"));
    Date start = OozieEl.time(value("/*/@start"));
    Date end = OozieEl.time(value("/*/@end"));
    Calendar calendar =
        Calendar.getInstance(TimeZone.getTimeZone(value("/*/@timezone")), Locale.ROOT);
    return Stream.iterate(0, number -> number + 1)
        .map(
            number -> {
              calendar.setTime(start);
              calendar.add(every.unit().getCalendarUnit(), number * every.count());
              return calendar.getTime();
            })
        .takeWhile(end::after)
        .map(Date::toInstant)
        .toList();
  }

  /** Those that the workflow does not pass over as a lead-in. */
  List<Instant> workingTimes() {
    String leadIn = el.text("${coord:conf('howdah.lead-in')}");
    return nominalTimes().stream()
        .filter(time -> !DateUtils.formatDateOozieTZ(Date.from(time)).equals(leadIn))
        .toList();
  }

  List<String> awaited(Instant nominalTime) {
    return uris(inputs, nominalTime);
  }

  List<String> published(Instant nominalTime) {
    return uris(outputs, nominalTime);
  }

  String value(String path) {
    return el.text(xml.one(path));
  }

  private List<String> uris(List<Event> events, Instant nominalTime) {
    return events.stream()
        .flatMap(
            event ->
                el
                    .uris(event.dataset(), Date.from(nominalTime), event.first(), event.last())
                    .stream()
                    .map(uri -> event.doneFlag().isEmpty() ? uri : uri + "/" + event.doneFlag()))
        .toList();
  }

  private List<Event> events(String kind) {
    return xml.all("//" + kind + "/@dataset").stream().map(name -> event(kind, name)).toList();
  }

  private Event event(String kind, String name) {
    String dataset = "//dataset[@name='" + name + "']/";
    List<String> offsets =
        xml.all("//" + kind + "[@dataset='" + name + "']/*").stream()
            .map(current -> current.replaceFirst("\\$\\{coord:current\\((.*)\\)}", "$1"))
            .toList();
    return new Event(
        new OozieEl.Dataset(
            value(dataset + "uri-template"),
            el.frequency(xml.one(dataset + "@frequency")),
            OozieEl.time(value(dataset + "@initial-instance")),
            value(dataset + "@timezone")),
        xml.one(dataset + "done-flag"),
        offsets.get(0),
        offsets.get(offsets.size() - 1));
  }
}
