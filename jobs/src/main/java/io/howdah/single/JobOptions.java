package io.howdah.single;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.howdah.command.Flags;
import io.howdah.command.Invocation;
import io.howdah.error.Place;
import io.howdah.option.Option;
import io.howdah.option.OptionSpec;
import io.howdah.option.OptionSpec.Shape;
import io.howdah.option.Scalar;
import io.howdah.plan.properties.PropertyText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;

/** Settings of the pipeline language as command-line options, whose names may have a prefix. */
final class JobOptions {
  private JobOptions() {}

  static org.apache.commons.cli.Option declare(OptionSpec spec, String prefix) {
    return declare(spec, prefix, spec.description + (spec.isRequired() ? " (required)" : ""));
  }

  static org.apache.commons.cli.Option declareFor(OptionSpec spec, String prefix, String operand) {
    return declare(spec, prefix, "As --" + spec.name + ", for " + operand + " alone");
  }

  /** The settings that the invocation gives. */
  static List<Option> read(List<OptionSpec> declared, Invocation invocation, String prefix) {
    List<Option> options = new ArrayList<>();
    for (OptionSpec spec : declared) {
      if (spec.isRequired() || invocation.has(prefix + spec.name)) {
        options.add(read(spec, invocation, prefix + spec.name));
      }
    }
    return options;
  }

  private static org.apache.commons.cli.Option declare(
      OptionSpec spec, String prefix, String text) {
    return spec.shape == Shape.FLAG
        ? Flags.flag(prefix + spec.name, text)
        : Flags.valued(prefix + spec.name, spec.placeholder, text);
  }

  private static Option read(OptionSpec spec, Invocation invocation, String given) {
    Place place = Place.of("--" + given);
    String text = spec.shape == Shape.FLAG ? "true" : invocation.required(given);
    boolean paired = spec.shape == Shape.PAIRS;
    List<Scalar> values = new ArrayList<>();
    List<Scalar> targets = new ArrayList<>();
    for (String item : items(spec.shape, text)) {
      String[] sides = paired ? item.split("=", 2) : new String[] {item};
      values.add(new Scalar(sides[0], place));
      targets.add(new Scalar(sides[sides.length - 1], place));
    }
    return new Option(new Scalar(spec.key(), place), values, paired ? targets : emptyList());
  }

  private static List<String> items(Shape shape, String text) {
    List<String> items = PropertyText.split(text);
    if (shape == Shape.TEXTS && items.size() > 1) {
      Collections.replaceAll(items, "''", "");
      return items;
    }
    return EnumSet.of(Shape.LIST, Shape.TWO, Shape.PAIRS).contains(shape)
        ? items
        : singletonList(text);
  }
}
