package io.howdah.step;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** The steps of the pipeline language, with the options that each takes. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable and the reader has no state.
public enum StepKind {
  FILTER(Filter::new, Options.MAIN),
  SELECT(Select::new, Options.MAIN),
  DEDUP(Dedup::new, "by", "order"),
  JOIN(Join::new, "with", "on", "kind", "unique", "where"),
  HOPS(Hops::new, "from", "to", "as", "count", "undirected", "paths", "exclude-linked"),
  CLOSURE(Closure::new, "from", "to", "as", "undirected", "exclude-linked", "distance", "max-rows"),
  GROUP(Group::new, "by", "compute", "rollup"),
  TOP(Top::new, "count", "by", "order"),
  SORT(Sort::new, Options.MAIN),
  CHECK(Check::new, "each", "unique", "min-rows");

  private final BiFunction<Origin, Options, Step> reader;
  private final List<String> keys;

  StepKind(BiFunction<Origin, Options, Step> reader, String... keys) {
    this.reader = reader;
    this.keys = Collections.unmodifiableList(Arrays.asList(keys));
  }

  public static StepKind named(Scalar name) {
    List<String> known = Arrays.stream(values()).map(StepKind::toString).collect(toList());
    int position = known.indexOf(name.text());
    if (position < 0) {
      throw name.wrong(
          "There is no step "
              + Hints.quote(name.text())
              + ". "
              + Hints.choices(name.text(), known));
    }
    return values()[position];
  }

  public Step read(Origin origin, Options options) {
    return reader.apply(origin, options);
  }

  public List<String> keys() {
    return keys;
  }

  /** The name as users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
