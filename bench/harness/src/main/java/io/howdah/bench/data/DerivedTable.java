package io.howdah.bench.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table that a query in bench/tables makes of one of TPC-H's. */
record DerivedTable(String sql) {
  private static final Pattern SOURCE = Pattern.compile("(?m)^from (\\w+)");
  private static final Pattern SPARK_FILES = Pattern.compile("Written by Spark in (\\d+) files");

  static Optional<DerivedTable> find(Path folder, String name) throws IOException {
    Path file = folder.resolve(name + ".sql");
    return Files.exists(file)
        ? Optional.of(new DerivedTable(Files.readString(file)))
        : Optional.empty();
  }

  String source() {
    return first(SOURCE).orElseThrow();
  }

  /** Empty for a table that DuckDB writes, as one file. */
  Optional<Integer> sparkFiles() {
    return first(SPARK_FILES).map(Integer::valueOf);
  }

  private Optional<String> first(Pattern pattern) {
    Matcher match = pattern.matcher(sql);
    return match.find() ? Optional.of(match.group(1)) : Optional.empty();
  }
}
