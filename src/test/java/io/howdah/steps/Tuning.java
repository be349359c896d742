package io.howdah.steps;

import java.util.List;
import java.util.stream.Stream;

/** Properties that change how a run works, and never what it gives. */
record Tuning(List<String> properties) {
  static final Tuning NONE = new Tuning(List.of());
  static final Tuning IN_MEMORY = NONE.with("howdah.strategy", "memory");
  static final Tuning SHUFFLED = NONE.with("howdah.strategy", "shuffle");

  Tuning reducers(int count) {
    return with("howdah.reducers", count);
  }

  Tuning localMaps(int count) {
    return with("mapreduce.local.map.tasks.maximum", count);
  }

  Tuning memory(int bytes) {
    return with("howdah.memory", bytes);
  }

  Tuning splits(int bytes) {
    return with("mapreduce.input.fileinputformat.split.maxsize", bytes);
  }

  Stream<String> words() {
    return properties.stream().flatMap(property -> Stream.of("-D", property));
  }

  private Tuning with(String key, Object value) {
    return new Tuning(Stream.concat(properties.stream(), Stream.of(key + "=" + value)).toList());
  }
}
