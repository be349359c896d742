package io.howdah.option;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** One setting: a value, a list of values, or a map from values to targets. */
public final class Option {
  private final Scalar key;
  private final List<Scalar> values;
  private final List<Scalar> targets;

  /** The targets pair up with the values when the user wrote a map, and are empty otherwise. */
  public Option(Scalar key, List<Scalar> values, List<Scalar> targets) {
    this.key = key;
    this.values = Collections.unmodifiableList(new ArrayList<>(values));
    this.targets = Collections.unmodifiableList(new ArrayList<>(targets));
  }

  public static Option of(String key, String... values) {
    return new Option(
        Scalar.of(key), Arrays.stream(values).map(Scalar::of).collect(toList()), emptyList());
  }

  public Scalar key() {
    return key;
  }

  /** The values, or the keys of a map; possibly none. */
  public List<Scalar> values() {
    return values;
  }

  public List<Scalar> targets() {
    return targets;
  }
}
