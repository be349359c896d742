package io.howdah.inmemory;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small pipeline that a test puts together, with its files. Its output is the table out. */
public final class Draft {
  private final Path folder;
  private final Map<String, List<String>> inputs = new LinkedHashMap<>();
  private final Map<String, List<String>> tables = new LinkedHashMap<>();

  public Draft(Path folder) {
    this.folder = folder;
  }

  /** An input of one CSV file. */
  public Draft csv(String name, String header, String... rows) throws IOException {
    return csv(name, header, List.of(rows));
  }

  public Draft csv(String name, String header, List<String> rows) throws IOException {
    Files.write(newFile(name, "csv"), Stream.concat(Stream.of(header), rows.stream()).toList());
    return this;
  }

  /** Adds to an input a Parquet file of what DuckDB selects. */
  public Draft parquet(String name, String query) throws IOException, SQLException {
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      statement.execute("copy (%s) to '%s'".formatted(query, newFile(name, "parquet")));
    }
    return this;
  }

  /** Gives an input an option, such as {@code bad-rows: 1}. An input with no file is empty. */
  public Draft option(String name, String option) throws IOException {
    Files.createDirectories(folder.resolve(name));
    options(name).add(option);
    return this;
  }

  public Draft table(String name, String... steps) {
    tables.put(name, List.of(steps));
    return this;
  }

  /** Runs it with these steps for its output. */
  public MemoryRun run(Setup setup, String... steps) throws IOException {
    table("out", steps);
    StringBuilder yaml = new StringBuilder("name: draft\noutputs: {out: out}\ninputs:\n");
    inputs.forEach(
        (name, options) -> yaml.append("  " + name + ": {" + String.join(", ", options) + "}\n"));
    yaml.append("steps:\n");
    tables.forEach(
        (name, own) ->
            yaml.append("  " + name + ":\n    - " + String.join("\n    - ", own) + "\n"));
    return MemoryRun.of(folder, yaml.toString(), setup);
  }

  /** So many rows, each made of its number. */
  public static List<String> rows(int count, IntFunction<String> row) {
    return IntStream.range(0, count).mapToObj(row).toList();
  }

  private Path newFile(String input, String extension) throws IOException {
    options(input);
    Path own = Files.createDirectories(folder.resolve(input));
    try (Stream<Path> files = Files.list(own)) {
      return own.resolve(files.count() + "." + extension);
    }
  }

  private List<String> options(String input) {
    return inputs.computeIfAbsent(input, unused -> new ArrayList<>(List.of("path: " + input)));
  }
}
