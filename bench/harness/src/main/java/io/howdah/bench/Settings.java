package io.howdah.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/** The command line. No workloads or engines means all that a suite has. */
record Settings(
    Path home,
    Path dir,
    int rows,
    @Nullable BigDecimal scale,
    int runs,
    String heap,
    List<String> suites,
    List<String> workloads,
    List<String> engines,
    boolean onlyGenerates) {
  static final int CORES = Runtime.getRuntime().availableProcessors();

  static final String USAGE =
      """
      usage: scripts/bench [options]
        --suites A,B     speed (the default), tpch, tpch-csv, etl, etl-csv, quoted, startup, parquet, orc, logs, map, components, pruning, yarn, oozie, scale, memory or skew
        --generate       Only write the tables of the suites, which must be among the first five
        --rows N         The size of the tables; 10000000 by default
        --scale N        The scale factor of the tpch and etl suites, such as 0.1; by default 5, and 1 on CSV
        --runs N         How many times each engine runs each workload; 3 by default
        --workloads A,B  Only these, by their names in the report
        --engines A,B    Only these: howdah, duckdb, spark, hive, mapreduce
        --heap SIZE      Every JVM's heap; 4g by default. HOWDAH_OPTS overrides it for Howdah
        --dir DIR        Where tables are kept and runs write; bench/target/data by default
      """;

  private static final int FEWEST_ROWS = 1_000;
  private static final int MOST_ROWS = 200_000_000;

  static Settings parse(String[] arguments) throws ParseException, IOException {
    Options options = new Options().addOption(Option.builder().longOpt("generate").get());
    for (String name :
        List.of("suites", "rows", "scale", "runs", "workloads", "engines", "heap", "dir")) {
      options.addOption(Option.builder().longOpt(name).hasArg().get());
    }
    CommandLine line = DefaultParser.builder().get().parse(options, arguments);
    if (!line.getArgList().isEmpty()) {
      throw new ParseException("unexpected " + line.getArgList());
    }
    Path home = Path.of(System.getProperty("howdah.home"));
    List<String> suites = names(line, "suites", Suites.NAMES);
    return new Settings(
        home,
        Path.of(line.getOptionValue("dir", home + "/bench/target/data"))
            .toAbsolutePath()
            .normalize(),
        number(line, "rows", 10_000_000, FEWEST_ROWS, MOST_ROWS),
        line.hasOption("scale") ? scale(line.getOptionValue("scale")) : null,
        number(line, "runs", 3, 1, 1_000),
        line.getOptionValue("heap", "4g"),
        suites.isEmpty() ? List.of("speed") : suites,
        names(
            line,
            "workloads",
            Stream.concat(Workload.names().stream(), Query.names(home).stream()).toList()),
        names(line, "engines", Engines.NAMES),
        line.hasOption("generate"));
  }

  /** Holds pipelines and logs. */
  Path scratch() throws IOException {
    return Files.createDirectories(dir.resolve("scratch"));
  }

  boolean wants(Workload workload) {
    return workloads.isEmpty() || workloads.contains(workload.name());
  }

  boolean wantsEngine(String engine) {
    return engines.isEmpty() || engines.contains(engine);
  }

  private static List<String> names(CommandLine line, String option, List<String> known)
      throws ParseException {
    List<String> names =
        line.hasOption(option) ? List.of(line.getOptionValue(option).split(",", -1)) : List.of();
    if (!known.containsAll(names)) {
      throw new ParseException("--" + option + " takes some of " + String.join(", ", known));
    }
    return names;
  }

  private static BigDecimal scale(String text) throws ParseException {
    if (!text.matches("[0-9]{1,3}(\\.[0-9]{1,2})?") || new BigDecimal(text).signum() == 0) {
      throw new ParseException("--scale takes a number from 0.01 to 999");
    }
    return new BigDecimal(text).stripTrailingZeros();
  }

  private static int number(CommandLine line, String option, int standard, int least, int most)
      throws ParseException {
    String text = line.getOptionValue(option, String.valueOf(standard));
    int value = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : -1;
    if (value < least || value > most) {
      throw new ParseException("--" + option + " takes a number from " + least + " to " + most);
    }
    return value;
  }
}
