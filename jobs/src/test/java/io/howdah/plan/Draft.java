package io.howdah.plan;

import io.howdah.error.Place;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Input;
import io.howdah.pipeline.Output;
import io.howdah.pipeline.Pipeline;
import io.howdah.plan.properties.PropertyText;
import io.howdah.step.Chain;
import io.howdah.step.Origin;
import io.howdah.step.Step;
import io.howdah.step.StepKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A pipeline over the inputs a and b, put together without a file. */
final class Draft {
  private final List<Chain> chains = new ArrayList<>();
  private final List<Output> outputs = new ArrayList<>();

  /** Each step is its kind, and then keys and values in turn, all separated by {@code |}. */
  Draft table(String name, String from, String... steps) {
    List<Step> read = new ArrayList<>();
    for (String step : steps) {
      String[] words = step.split("\\|");
      Origin origin = new Origin(name, read.size() + 2, new Place("pipeline.yaml", 7, 3));
      read.add(StepKind.named(Scalar.of(words[0])).read(origin, options(words)));
    }
    chains.add(new Chain(Scalar.of(name), scalars(from), read));
    return this;
  }

  Draft output(String table) {
    outputs.add(new Output(Scalar.of(table), Options.of("output", "path", "out/" + table)));
    return this;
  }

  Draft oneFile(String table) {
    outputs.add(
        new Output(Scalar.of(table), Options.of("output", "path", "out/" + table, "files", "1")));
    return this;
  }

  Plan plan() {
    List<Input> inputs =
        Stream.of("a", "b")
            .map(name -> new Input(Scalar.of(name), Options.of("input", "path", name)))
            .toList();
    return Planner.plan(
        new Pipeline(new Boundary(Scalar.of("draft"), inputs, outputs, null), Map.of(), chains));
  }

  private static Options options(String[] words) {
    List<Option> options = new ArrayList<>();
    for (int i = 1; i < words.length; i += 2) {
      options.add(new Option(Scalar.of(words[i]), scalars(words[i + 1]), List.of()));
    }
    return new Options(Scalar.of(words[0]), options);
  }

  private static List<Scalar> scalars(String list) {
    return PropertyText.split(list).stream().map(Scalar::of).toList();
  }
}
