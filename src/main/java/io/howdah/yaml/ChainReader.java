package io.howdah.yaml;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.step.Chain;
import io.howdah.step.Names;
import io.howdah.step.Origin;
import io.howdah.step.Step;
import io.howdah.step.StepKind;
import java.util.ArrayList;
import java.util.List;

/** Reads one table under {@code steps}. */
final class ChainReader {
  private static final String FROM = "from";

  private ChainReader() {}

  static Chain read(YamlEntry table) {
    Scalar name = Names.table(table.key());
    if (!table.value().isList() || table.value().items().isEmpty()) {
      throw name.wrong(
          "Table "
              + name
              + " must be a list of steps, each after '- '.\n  fix: start it with - from: TABLE");
    }
    List<YamlEntry> entries = table.value().items().stream().map(ChainReader::entry).toList();
    YamlEntry first = entries.get(0);
    if (!first.key().text().equals(FROM)) {
      throw first
          .key()
          .wrong(
              "Table "
                  + name
                  + " starts with "
                  + Hints.quote(first.key().text())
                  + ".\n  fix: start it with - from: TABLE");
    }
    Options from = first.options(FROM, Options.MAIN);
    from.allowOnly(List.of(Options.MAIN));
    List<Scalar> sources = from.list(Options.MAIN);
    List<Step> steps = new ArrayList<>();
    for (int i = 1; i < entries.size(); i++) {
      steps.add(step(entries.get(i), new Origin(name.text(), i + 1, entries.get(i).key().place())));
    }
    return new Chain(name, sources, steps);
  }

  private static Step step(YamlEntry entry, Origin origin) {
    if (entry.key().text().equals(FROM)) {
      throw entry
          .key()
          .wrong(
              "Only a table's first step can be from.\n  fix: write from: [a, b] for a union, or use join");
    }
    StepKind kind = StepKind.named(entry.key());
    return kind.read(origin, entry.options(kind.toString(), Options.MAIN));
  }

  /** A step is a bare name, or a map from its name to its settings. */
  private static YamlEntry entry(YamlValue step) {
    if (step.isText()) {
      return step.asBareKey();
    }
    List<YamlEntry> entries = step.entries("A step");
    if (entries.isEmpty()) {
      throw new PipelineException(step.place(), "This step is empty. Remove it.");
    }
    if (entries.size() > 1) {
      Scalar extra = entries.get(1).key();
      throw extra.wrong(
          Hints.quote(extra.text())
              + " shares a step with "
              + Hints.quote(entries.get(0).key().text())
              + ".\n  fix: if it is a step, put '- ' before it; if it is an option, indent it further");
    }
    return entries.get(0);
  }
}
