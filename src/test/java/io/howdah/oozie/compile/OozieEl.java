package io.howdah.oozie.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.text.ParseException;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.apache.oozie.coord.CoordELEvaluator;
import org.apache.oozie.coord.CoordELFunctions;
import org.apache.oozie.coord.SyncCoordAction;
import org.apache.oozie.coord.SyncCoordDataset;
import org.apache.oozie.coord.TimeUnit;
import org.apache.oozie.util.DateUtils;
import org.apache.oozie.util.ELConstantsFunctions;
import org.apache.oozie.util.ELEvaluator;

/** Evaluates expressions with the Oozie server's own evaluator and functions. */
final class OozieEl {
  private final ELEvaluator evaluator = new ELEvaluator();

  OozieEl(Map<String, String> jobProperties) {
    jobProperties.forEach(evaluator::setVariable);
    Stream.of("YEAR", "MONTH", "DAY", "HOUR", "MINUTE")
        .forEach(name -> evaluator.setVariable(name, "${" + name + "}"));
    define("", "replaceAll", ELConstantsFunctions.class, "replaceAll");
    define("coord", "conf", CoordELFunctions.class, "coord_conf");
    define("coord", "daysInMonth", CoordELFunctions.class, "ph2_coord_daysInMonth");
    define("coord", "currentRange", CoordELFunctions.class, "ph2_coord_currentRange");
    Stream.of("minutes", "days", "months")
        .forEach(unit -> define("coord", unit, CoordELFunctions.class, "ph1_coord_" + unit));
  }

  /** A frequency attribute's value. */
  record Every(int count, TimeUnit unit) {}

  /** A dataset whose template lacks only its time. */
  record Dataset(String template, Every frequency, Date initial, String zone) {}

  static Date time(String text) {
    try {
      return DateUtils.parseDateOozieTZ(text);
    } catch (ParseException e) {
      throw new AssertionError(text, e);
    }
  }

  String text(String expression) {
    try {
      return evaluator.evaluate(expression, String.class);
    } catch (Exception e) {
      throw new AssertionError(expression, e);
    }
  }

  Every frequency(String expression) {
    return new Every(
        Integer.parseInt(text(expression)), (TimeUnit) evaluator.getVariable("timeunit"));
  }

  /** The URIs from {@code current(first)} to {@code current(last)}, for an action at that time. */
  List<String> uris(Dataset dataset, Date nominalTime, String first, String last) {
    SyncCoordDataset definition = new SyncCoordDataset();
    definition.setType("SYNC");
    definition.setFrequency(dataset.frequency().count());
    definition.setTimeUnit(dataset.frequency().unit());
    definition.setEndOfDuration(TimeUnit.NONE);
    definition.setInitInstance(dataset.initial());
    definition.setTimeZone(TimeZone.getTimeZone(dataset.zone()));
    SyncCoordAction action = new SyncCoordAction();
    action.setNominalTime(nominalTime);
    CoordELFunctions.configureEvaluator(evaluator, definition, action);
    assertThat(Long.parseLong(text("${" + first + "}")))
        .as("the server refuses a reversed range")
        .isLessThanOrEqualTo(Long.parseLong(text("${" + last + "}")));
    return Stream.of(
            text("${coord:currentRange(" + first + "," + last + ")}")
                .split(CoordELFunctions.INSTANCE_SEPARATOR, -1))
        .filter(instance -> !instance.isEmpty())
        .map(instance -> uri(dataset, instance))
        .toList();
  }

  private static String uri(Dataset dataset, String instance) {
    try {
      return CoordELEvaluator.createURIELEvaluator(instance)
          .evaluate(dataset.template(), String.class);
    } catch (Exception e) {
      throw new AssertionError(dataset.template(), e);
    }
  }

  private void define(String prefix, String name, Class<?> owner, String methodName) {
    Method method =
        Stream.of(owner.getMethods())
            .filter(found -> found.getName().equals(methodName))
            .findFirst()
            .orElseThrow();
    evaluator.getContext().addFunction(prefix, name, method);
  }
}
