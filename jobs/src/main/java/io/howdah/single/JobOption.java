package io.howdah.single;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.command.Flags;
import io.howdah.command.Invocation;
import io.howdah.error.Place;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.plan.properties.PropertyText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A setting of the pipeline language as a command-line option. */
final class JobOption {
  private enum Shape {
    FLAG,
    VALUE,
    LIST,
    /** One value just as it is typed, or a list in which {@code ''} is the empty text. */
    TEXTS,
    /** A list of names, each of which may be {@code left=right}. */
    PAIRS
  }

  private final String name;
  private final String key;
  private final Shape shape;
  private final String value;
  private final String description;
  private final boolean required;

  private JobOption(
      String name, String key, Shape shape, String value, String description, boolean required) {
    this.name = name;
    this.key = key;
    this.shape = shape;
    this.value = value;
    this.description = description;
    this.required = required;
  }

  static JobOption flag(String name, String description) {
    return new JobOption(name, name, Shape.FLAG, "", description, false);
  }

  static JobOption value(String name, String value, String description) {
    return new JobOption(name, name, Shape.VALUE, value, description, false);
  }

  static JobOption list(String name, String value, String description) {
    return new JobOption(name, name, Shape.LIST, value, description, false);
  }

  static JobOption texts(String name, String value, String description) {
    return new JobOption(name, name, Shape.TEXTS, value, description, false);
  }

  static JobOption pairs(String name, String value, String description) {
    return new JobOption(name, name, Shape.PAIRS, value, description, false);
  }

  JobOption required() {
    return new JobOption(name, key, shape, value, description + " (required)", true);
  }

  /** For the value that stands alone in a pipeline file. */
  JobOption asMain() {
    return new JobOption(name, Options.MAIN, shape, value, description, required);
  }

  /** The settings that the invocation gives, under names with the prefix. */
  static List<Option> read(List<JobOption> declared, Invocation invocation, String prefix) {
    List<Option> options = new ArrayList<>();
    for (JobOption option : declared) {
      if (option.required || invocation.has(prefix + option.name)) {
        options.add(option.read(invocation, prefix + option.name));
      }
    }
    return options;
  }

  org.apache.commons.cli.Option declare(String prefix) {
    return declare(prefix, description);
  }

  org.apache.commons.cli.Option declareFor(String prefix, String operand) {
    return declare(prefix, "As --" + name + ", for " + operand + " alone");
  }

  private org.apache.commons.cli.Option declare(String prefix, String text) {
    return shape == Shape.FLAG
        ? Flags.flag(prefix + name, text)
        : Flags.valued(prefix + name, value, text);
  }

  private Option read(Invocation invocation, String given) {
    Place place = Place.of("--" + given);
    String text = shape == Shape.FLAG ? "true" : invocation.required(given);
    List<Scalar> values = new ArrayList<>();
    List<Scalar> targets = new ArrayList<>();
    for (String item : items(text)) {
      String[] sides = shape == Shape.PAIRS ? item.split("=", 2) : new String[] {item};
      values.add(new Scalar(sides[0], place));
      targets.add(new Scalar(sides[sides.length - 1], place));
    }
    return new Option(new Scalar(key, place), values, shape == Shape.PAIRS ? targets : emptyList());
  }

  private List<String> items(String text) {
    List<String> items = PropertyText.split(text);
    if (shape == Shape.TEXTS && items.size() > 1) {
      Collections.replaceAll(items, "''", "");
      return items;
    }
    return shape == Shape.LIST || shape == Shape.PAIRS ? items : singletonList(text);
  }
}
