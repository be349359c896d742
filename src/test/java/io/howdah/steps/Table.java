package io.howdah.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Rows in memory, written and read by a CSV library that shares no code with Howdah. */
record Table(List<String> columns, List<List<@Nullable String>> rows) {
  static Table withColumns(String... columns) {
    return new Table(List.of(columns), new ArrayList<>());
  }

  /** A folder's part files, in name order. */
  static Table ofParts(Path folder) throws IOException {
    List<Table> parts = new ArrayList<>();
    for (Path part : parts(folder)) {
      parts.add(ofFile(part));
    }
    assertThat(parts.stream().map(Table::columns).distinct())
        .as("headers in %s", folder)
        .hasSize(1);
    return new Table(
        parts.get(0).columns, parts.stream().flatMap(part -> part.rows.stream()).toList());
  }

  static List<Path> parts(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("part-"))
          .sorted()
          .toList();
    }
  }

  static Table ofFile(Path file) throws IOException {
    return parse(Files.readString(file));
  }

  static Table parse(String csv) throws IOException {
    try (CSVParser parser = CSVParser.parse(csv, CSVFormat.RFC4180)) {
      List<CSVRecord> records = parser.getRecords();
      return new Table(
          records.get(0).toList(), records.stream().skip(1).map(Table::fields).toList());
    }
  }

  Table add(@Nullable String... row) {
    rows.add(Arrays.asList(row));
    return this;
  }

  List<@Nullable String> column(String name) {
    return rows.stream().map(row -> row.get(columns.indexOf(name))).toList();
  }

  /** Deals the rows out to several files, each with the columns in another order. */
  void write(Path folder, int files) throws IOException {
    Files.createDirectories(folder);
    for (int file = 0; file < files; file++) {
      try (CSVPrinter csv = CSVFormat.RFC4180.print(folder.resolve(file + ".csv"), UTF_8)) {
        csv.printRecord(rotated(columns, file));
        for (int row = file; row < rows.size(); row += files) {
          csv.printRecord(rotated(rows.get(row), file));
        }
      }
    }
  }

  /** How often each row occurs, which is all there is to a table with no order. */
  Map<List<@Nullable String>, Long> bag() {
    return rows.stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
  }

  private static List<@Nullable String> rotated(List<@Nullable String> fields, int distance) {
    List<@Nullable String> copy = new ArrayList<>(fields);
    Collections.rotate(copy, distance);
    return copy;
  }

  private static List<@Nullable String> fields(CSVRecord record) {
    return record.stream().map(field -> field.isEmpty() ? null : field).toList();
  }
}
