package io.howdah.logical.rule;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.error.RunException;
import io.howdah.inmemory.Draft;
import io.howdah.inmemory.MemoryRun;
import io.howdah.inmemory.Setup;
import io.howdah.logical.Feed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Chains of joins with conditions, computations and checks that fail on a few rows, run with and
 * without rewrites. {@code -Dhowdah.fuzz.rounds=N} tries more seeds.
 */
class RandomRewritesTest {
  private static final List<String> TABLES = List.of("a", "b", "c", "d");

  /** What a run came to. Which of several bad rows fails it is left open. */
  private record Result(@Nullable List<String> rows, Set<String> rejects) {}

  @TempDir Path folder;

  private final List<String> columns = new ArrayList<>();
  private Random random = new Random(0);
  private int computed;
  private boolean allTyped;

  /** Whether text is joined to numbers, whose key an outer join could not give as one type. */
  private boolean typesMeet;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("howdah.fuzz.rounds", 600));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void rowsRejectsAndFailuresAreThoseOfThePlanAsWritten(int seed) throws IOException {
    random = new Random(new SplittableRandom(seed).nextLong());
    allTyped = random.nextBoolean();
    typesMeet = random.nextBoolean();
    Draft draft = new Draft(folder);
    for (String table : List.of("a", "b", "c", "e")) {
      input(draft, table);
    }
    String[] steps = steps();
    draft.table(
        "d",
        "from: e",
        random.nextBoolean()
            ? "dedup: {by: [ek]}"
            : "group: {by: [ek], compute: [avg(ej) as ej, max(number(ev)) as ev]}",
        "select: [ek as dk, ej as dj, ev as dv]");

    Result written = run(draft, Setup.shuffle().withoutRules(), steps);

    for (Setup setup :
        List.of(
            Setup.small(Feed.RIGHT).sharing(0.1).tasks(2, 1 + seed % 2), Setup.random(random))) {
      assertThat(run(draft, setup, steps))
          .as("under %s: %s", setup, List.of(steps))
          .isEqualTo(written);
    }
  }

  private static Result run(Draft draft, Setup setup, String[] steps) throws IOException {
    try {
      MemoryRun run = draft.run(setup, steps);
      return new Result(run.lines().stream().sorted().toList(), Set.copyOf(run.rejects()));
    } catch (RunException failure) {
      return new Result(null, Set.of());
    }
  }

  /** Two keys and a value. Untyped ones may be no numbers. */
  private void input(Draft draft, String name) throws IOException {
    boolean typed = typesMeet ? random.nextBoolean() : allTyped;
    int badIn = typed || random.nextBoolean() ? Integer.MAX_VALUE : 30;
    List<String> rows =
        Draft.rows(
            random.nextInt(14),
            row -> value(badIn) + "," + value(badIn) + "," + value(badIn) + "," + name + row);
    draft.csv(name, "%1$sk,%1$sj,%1$sv,%1$sid".formatted(name), rows);
    if (typed) {
      draft.option(name, "types: {%1$sk: int, %1$sj: 'decimal(4,1)', %1$sv: int}".formatted(name));
    }
    if (random.nextBoolean()) {
      draft.option(name, "bad-rows: 100");
    }
  }

  private String value(int badIn) {
    return random.nextInt(badIn) == 0
        ? "x"
        : random.nextInt(10) == 0 ? "" : String.valueOf(random.nextInt(5));
  }

  private String[] steps() {
    List<String> steps = new ArrayList<>(List.of("from: a"));
    columns.addAll(List.of("ak", "aj", "av"));
    for (String table : TABLES.subList(1, 2 + random.nextInt(3))) {
      steps.add(join(table));
      if (table.equals("b") && random.nextInt(8) == 0) {
        steps.add(1, "explode: split(av || ';1', ';') as item");
        columns.add("item");
      }
      if (random.nextInt(5) < 2) {
        steps.add(other());
      }
    }
    steps.add("filter: " + condition());
    if (random.nextBoolean()) {
      steps.add("group: {by: [" + pick(columns) + "], compute: [count(*) as total]}");
      steps.add("sort: total");
    }
    return steps.toArray(String[]::new);
  }

  private String join(String table) {
    String kind =
        pick(
            List.of(
                    "inner", "inner", "inner", "semi", "semi", "left", "anti", "cross", "right",
                    "full")
                .subList(0, typesMeet || (!allTyped && computed > 0) ? 8 : 10));
    String on =
        kind.equals("cross")
            ? ""
            : ", on: {"
                + (columns.contains("ak") && random.nextBoolean() ? "ak" : pick(columns))
                + ": "
                + table
                + "k}";
    String time = pick(columns);
    List<String> added = List.of(table + "j", table + "v");
    columns.addAll(added);
    String where =
        random.nextInt(3) == 0 ? ", where: '" + condition().replace("'", "''") + "'" : "";
    if (kind.equals("semi") || kind.equals("anti")) {
      columns.removeAll(added);
    }
    return "join: {with: "
        + table
        + on
        + ", kind: "
        + kind
        + where
        + demand(table, kind, time)
        + "}";
  }

  private String demand(String table, String kind, String time) {
    if (List.of("inner", "left").contains(kind) && random.nextInt(4) == 0) {
      return ", as-of: number(%s) %s %sv".formatted(time, pick(List.of(">=", "<")), table);
    }
    return random.nextInt(12) == 0 ? ", unique: true" : "";
  }

  private String other() {
    String column = pick(columns);
    String name = "n" + computed++;
    return switch (random.nextInt(11)) {
      case 0 -> "filter: " + condition();
      case 1 -> "check: {each: " + column + " is null or text(" + column + ") <> '4'}";
      case 2 -> "dedup: {by: [" + column + "], order: number(" + pick(columns) + ")}";
      case 3 -> "top: {count: 2, by: [" + column + "]}";
      case 4 -> {
        String total = "sum(" + pick(columns) + ") as " + name;
        columns.retainAll(List.of(column));
        columns.add(name);
        yield "group: {by: [" + column + "], compute: [" + total + "]}";
      }
      case 5, 6 -> {
        String call =
            pick(List.of("rank()", "lag(%s)", "sum(%s)", "8 / (count(%s) - 3)"))
                .formatted(pick(columns));
        String order = pick(columns);
        columns.add(name);
        yield "over: {by: [%s], order: number(%s), compute: %s as %s}"
            .formatted(column, order, call, name);
      }
      case 7 -> {
        columns.add(name);
        yield "explode: "
            + pick(List.of("split(%s || ';4', ';')", "trim('[1,' || %s || ']')")).formatted(column)
            + " as "
            + name;
      }
      case 8 -> {
        String edge = "from: " + column + ", to: " + pick(columns);
        columns.retainAll(List.of(column));
        columns.add(name);
        yield "components: {" + edge + ", as: [" + column + ", " + name + "]}";
      }
      default -> {
        columns.add(name);
        yield "select: ['*', "
            + pick(List.of("8 / (%s - 4)", "%s + 1", "%s")).formatted(column)
            + " as "
            + name
            + "]";
      }
    };
  }

  private String condition() {
    return Stream.generate(this::conjunct).limit(1 + random.nextInt(3)).collect(joining(" and "));
  }

  private String conjunct() {
    return random.nextInt(5) == 0
        ? "((%s and %s) or (%s and %s))".formatted(test(), test(), test(), test())
        : test();
  }

  private String test() {
    String form =
        pick(
            List.of(
                "%s < 3",
                "%s >= 1",
                "%s <> '2'",
                "%s in ('0', '1', '3')",
                "%s is not null",
                "%s is null",
                "8 / (%s - 4) < 0",
                "number(%s) <= number(%s)"));
    return form.formatted(pick(columns), pick(columns));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
