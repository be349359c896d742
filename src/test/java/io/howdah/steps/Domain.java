package io.howdah.steps;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a random column holds, and the types in which a file can hold that.
 *
 * @param form one in which any of its values can be read
 * @param types by the names that Howdah and DuckDB share
 * @param values of which several are often spellings of the same one
 */
record Domain(Form form, List<String> types, List<String> onlyInParquet, List<String> values) {
  static final Domain WORDS =
      new Domain(
          Form.TEXT,
          List.of("string"),
          List.of(),
          List.of(
              "n0",
              "a",
              "A",
              "ab",
              "007",
              "7",
              "é",
              "象",
              "😀",
              "\uff5e",
              "it's",
              "say \"hi\"",
              "a,b",
              "two\nlines",
              " a ",
              "x".repeat(70)));
  static final Domain NUMBERS =
      new Domain(
          Form.NUMBER,
          List.of(
              "int", "bigint", "decimal(9,2)", "decimal(18,4)", "decimal(38,6)", "float", "double"),
          List.of("tinyint", "uinteger", "ubigint"),
          List.of(
              "1",
              "0",
              "1.0",
              "2",
              "-0.0",
              "9",
              "01",
              "10",
              "-3",
              "0.1",
              "-0.5",
              "2.250",
              "100",
              "0.000001",
              "9223372036854775807",
              "-9223372036854775808",
              "9223372036854775808",
              "12345678901234567890123.5",
              "922337203685477580.7"));
  static final Domain TIMES =
      new Domain(
          Form.TIMESTAMP,
          List.of("date", "timestamp"),
          List.of("timestamp_ms", "timestamp_ns"),
          List.of(
              "2020-01-02",
              "2020-01-03",
              "2020-01-02 00:00:00",
              "2020-02-29",
              "2020-1-2",
              "2020-01-02 03:04:05.12",
              "1970-01-01",
              "2020-01-02T03:04:05.120",
              "1969-12-31 23:59:59.5",
              "1500-03-01",
              "2020-01-02 03:04:05",
              "1969-12-31",
              "9999-12-31 23:59:59.999",
              "2020-01-02 03:04:05.000001"));

  List<String> parquetTypes() {
    return Stream.concat(types.stream(), onlyInParquet.stream()).toList();
  }

  Form formOf(String type) {
    return switch (type) {
      case "string" -> Form.TEXT;
      case "date" -> Form.DATE;
      default -> form;
    };
  }
}
