package io.howdah.single;

import static io.howdah.single.JobOption.flag;
import static io.howdah.single.JobOption.list;
import static io.howdah.single.JobOption.pairs;
import static io.howdah.single.JobOption.texts;
import static io.howdah.single.JobOption.value;
import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import io.howdah.command.Command;
import io.howdah.step.StepKind;
import io.howdah.table.Formats;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** The steps that run as commands of their own, and their options. */
public final class SingleJobs {
  private static final String FORMATS =
      String.join(", ", Formats.names()).replaceFirst(", (\\w+)$", " or $1");

  static final JobOption SELECT =
      list("select", "ITEMS", "Choose, rename or compute the output's columns").asMain();

  static final List<JobOption> INPUT =
      asList(
          value("format", "NAME", FORMATS),
          value(
              "separator",
              "SEP",
              "comma, semicolon, tab, pipe, ctrl-a, whitespace or the characters"),
          list("columns", "NAMES", "The files have no header, and these are their columns"),
          list("add-columns", "NAMES", "Add these key=value folders, or _file, as columns"),
          value("header", "true", "The first line is the header, whatever it looks like"),
          value("spaces-in", "COL", "With whitespace: the column whose values hold spaces"),
          value("quote", "none", "Quotes are ordinary characters"),
          value("escape", "CHAR", "Escapes a quote or, without quoting, any character"),
          texts("null-as", "TEXTS", "The null markers, instead of an empty field"),
          value("quoted-nulls", "BOOL", "Whether a null marker in quotes is null too"),
          flag("ragged", "Pad short rows with nulls, and drop extra fields"),
          value("encoding", "NAME", "The files' encoding, if not UTF-8"),
          value("skip", "N", "Skip the first N lines of each file"),
          value("skip-last", "N", "Skip the last N lines of each file"),
          value("comment", "TEXT", "Skip lines that start with this"),
          value("empty-rows", "keep", "Empty lines are rows of nulls"),
          pairs("types", "COL=TYPE,...", "Parse these columns as they are read"),
          value("zone", "ZONE", "The zone of Parquet instants whose file records none"),
          flag("allow-missing-columns", "A column that a file lacks is null there"),
          flag("allow-empty", "A folder with no data file is an empty table"),
          value("bad-rows", "N", "Set up to N bad rows aside rather than fail"),
          value("rejects", "PATH", "Publish those here, rather than in OUT/_rejects"));

  static final List<JobOption> OUTPUT =
      asList(
          value("format", "NAME", "Write " + FORMATS),
          value("separator", "SEP", "Write this separator"),
          value("header", "false", "Write no header"),
          value("quote", "none", "Write no quotes"),
          value("null-as", "TEXT", "Write this for null"),
          value("compress", "CODEC", "Compress the part files, as with gzip"),
          pairs("types", "COL=TYPE,...", "Store these columns in these types"),
          value("zone", "ZONE", "The zone of the Parquet instants that are written"),
          value("files", "1", "Write one part file"),
          value("line-breaks", "space", "Write line breaks and separators in values as spaces"));

  private static final List<JobOption> WALK =
      asList(
          value("from", "COL", "Where an edge starts").required(),
          value("to", "COL", "Where an edge ends").required(),
          list("as", "A,B", "The names of a walk's start and end").required(),
          flag("undirected", "Read each edge both ways"),
          flag("exclude-linked", "Drop pairs that are an edge"));

  private SingleJobs() {}

  /** The supplier says where the jobs run. */
  public static List<Command> commands(Supplier<Configuration> configurations) {
    return asList(
        new SingleJob(
            StepKind.FILTER,
            "Keep the rows where a condition is true.",
            "--where \"kind <> 'test' and amount > 100\" orders.csv out/large",
            asList(value("where", "EXPR", "The condition").asMain().required()),
            configurations),
        new SingleJob(
            StepKind.DEDUP,
            "Keep one of each row, or the first row of each key.",
            "--by id --order 'number(version) desc' orders.csv out/latest",
            asList(
                list("by", "COLS", "The key; without it, whole rows are compared"),
                list("order", "ORDER", "Which row of a key is the first")),
            configurations),
        new SingleJob(
            StepKind.JOIN,
            "Match the rows of two tables by key.",
            "--on shop=id --kind left orders.csv shops.csv out/enriched",
            asList(
                pairs("on", "COLS", "The key's columns, each a name or left=right"),
                value("kind", "KIND", "inner, left, right, full, semi, anti or cross"),
                value("where", "EXPR", "What a pair must also meet to match"),
                flag("unique", "Fail if RIGHT repeats a key")),
            configurations),
        new SingleJob(
            StepKind.HOPS,
            "Pair the nodes that a walk of an exact length connects: the self-join.",
            "--from child --to parent --as grandchild,grandparent family.csv out/grandparents",
            walkAnd(
                value("count", "N", "The edges in a walk; 2 by default"),
                value("paths", "NAME", "Add the number of walks")),
            configurations),
        new SingleJob(
            StepKind.CLOSURE,
            "Pair the nodes that a walk of any length connects.",
            "--from child --to parent --as person,ancestor --distance generations family.csv out/ancestors",
            walkAnd(
                value("distance", "NAME", "Add the length of the shortest walk"),
                value("max-rows", "N", "Fail as soon as there are more pairs")),
            configurations));
  }

  private static List<JobOption> walkAnd(JobOption... more) {
    return Stream.concat(WALK.stream(), Stream.of(more)).collect(toList());
  }
}
