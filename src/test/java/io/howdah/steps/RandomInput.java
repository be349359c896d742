package io.howdah.steps;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes an input as untyped text, as text with {@code types}, or as Parquet. */
final class RandomInput {
  private static final String BAD_NUMBER = "NaN";

  private final Twin twin;
  private final Random random;
  private final String name;
  private final Map<String, Domain> domains;
  private final Map<String, Form> forms = new HashMap<>();

  RandomInput(Twin twin, Random random, String name, Map<String, Domain> domains) {
    this.twin = twin;
    this.random = random;
    this.name = name;
    this.domains = domains;
  }

  RandomTable write(int count) throws IOException {
    boolean dirty = count > 0 && random.nextInt(3) == 0;
    boolean badNumbers = dirty && random.nextBoolean();
    TwinTable input =
        random.nextBoolean() ? text(count, dirty, badNumbers) : parquet(count, dirty, badNumbers);
    return new RandomTable(badNumbers ? withoutBadNumbers(input) : input, forms);
  }

  private TwinTable text(int count, boolean dirty, boolean badNumbers) throws IOException {
    boolean declares = random.nextBoolean();
    Map<String, String> types = new TreeMap<>();
    domains.forEach(
        (column, domain) -> {
          boolean declared =
              declares && random.nextInt(4) > 0 && !(badNumbers && column.equals("n"));
          if (declared) {
            types.put(column, pick(domain.types()));
          }
          forms.put(column, domain.formOf(types.getOrDefault(column, "string")));
        });
    String typed = typed(count, types, badNumbers);
    Table lines = twin.database.query("select columns(*)::varchar from " + typed);
    int good = lines.rows().size();
    if (dirty) {
      lines.add("1", "2", "3", "4", "5", "one field too many");
      if (types.containsKey("d")) {
        lines.add(
            lines.columns().stream()
                .map(column -> column.equals("d") ? "2021-02-29" : null)
                .toArray(String[]::new));
      }
    }
    lines.write(twin.inputFolder(name), 1 + random.nextInt(2));
    String declared =
        types.entrySet().stream()
            .map(type -> type.getKey() + ": '" + type.getValue() + "'")
            .collect(joining(", ", ", types: {", "}"));
    return twin.input(
        name,
        spelt(List.of(typed)),
        (types.isEmpty() ? "" : declared) + allowance(dirty),
        lines.rows().size() - good);
  }

  /** Each file has types of its own. */
  private TwinTable parquet(int count, boolean dirty, boolean badNumbers) throws IOException {
    Path folder = Files.createDirectories(twin.inputFolder(name));
    int files = 1 + random.nextInt(2);
    List<String> contents = new ArrayList<>();
    String asStrings = random.nextInt(3) == 0 ? pick(List.copyOf(domains.keySet())) : "";
    for (int file = 0; file < files; file++) {
      Map<String, String> types = new TreeMap<>();
      domains.forEach(
          (column, domain) -> {
            String type = column.equals(asStrings) ? "string" : pick(domain.parquetTypes());
            types.put(column, badNumbers && column.equals("n") ? "double" : type);
            forms.merge(column, domain.formOf(requireNonNull(types.get(column))), Form::unitedWith);
          });
      String typed = typed(count / files, types, badNumbers);
      twin.database.writeParquet(
          "from " + typed,
          folder.resolve(file + ".parquet"),
          pick(List.of("", "", ", dictionary_size_limit 0", ", parquet_version v2")));
      contents.add(typed);
    }
    return twin.input(name, spelt(contents), allowance(dirty), 0);
  }

  private static String allowance(boolean dirty) {
    return dirty ? ", bad-rows: 1000" : "";
  }

  /** Sets aside the rows whose n is no number, in a step that may well go unused. */
  private TwinTable withoutBadNumbers(TwinTable input) {
    forms.put("n", Form.NUMBER);
    return twin.table(name + "_clean", input)
        .rejecting("lower(n) = 'nan'")
        .select(
            domains.keySet().stream()
                .map(
                    column ->
                        column.equals("n")
                            ? Form.NUMBER.named(Form.NUMBER.of("n"), "n")
                            : Sql.of(column))
                .toList());
  }

  /** Random rows in DuckDB, where a value that does not fit its type is rounded or null. */
  private String typed(int count, Map<String, String> types, boolean badNumbers) {
    String columns =
        domains.keySet().stream()
            .map(
                column ->
                    "try_cast(%s as %s) as %1$s"
                        .formatted(column, types.getOrDefault(column, "string")))
            .collect(joining(", "));
    return "(select " + columns + " from " + twin.database.store(rows(count, badNumbers)) + ")";
  }

  private String spelt(List<String> files) {
    String columns =
        domains.keySet().stream()
            .map(
                column ->
                    "case when lower(%1$s::varchar) = 'nan' then 'NaN' else %2$s end as %1$s"
                        .formatted(column, requireNonNull(forms.get(column)).spelt(column)))
            .collect(joining(", "));
    return twin.database.store(
        files.stream()
            .map(file -> "select " + columns + " from " + file)
            .collect(joining(" union all ")));
  }

  /** Edges that often lead to the next node make long walks, and the first node is a hot key. */
  private Table rows(int count, boolean badNumbers) {
    Table table = Table.withColumns("v", "k", "n", "j", "d");
    List<String> nodes = requireNonNull(domains.get("k")).values();
    while (table.rows().size() < count) {
      int node = random.nextInt(4) == 0 ? 0 : random.nextInt(nodes.size());
      int next = random.nextInt(4) == 0 ? random.nextInt(nodes.size()) : (node + 1) % nodes.size();
      String word = orNull(pick(Domain.WORDS.values()));
      String time = pick(Domain.TIMES.values());
      String[] row = {
        word,
        orNull(nodes.get(node)),
        badNumbers && random.nextInt(10) == 0 ? BAD_NUMBER : orNull(pick(Domain.NUMBERS.values())),
        orNull(nodes.get(next)),
        // A line of separators alone would not be a row.
        word == null ? time : orNull(time)
      };
      for (int copies = random.nextInt(6) == 0 ? 2 : 1; copies > 0; copies--) {
        table.add(row);
      }
    }
    return table;
  }

  private @Nullable String orNull(String value) {
    return random.nextInt(7) == 0 ? null : value;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
