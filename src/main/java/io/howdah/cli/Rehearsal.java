package io.howdah.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the sample pipeline and some others in a given folder, so that the JVM can archive the
 * classes that a run loads. The script starts every later run from that archive, which takes far
 * less time than reading jars.
 */
public final class Rehearsal {
  private static final String TYPED =
      """
      inputs: {orders: typed, shops: ../%s}
      steps:
        totals:
          - from: orders
          - join: {with: shops, on: shop}
          - join: {with: orders, on: id, kind: semi, where: orders_amount >= amount}
          - filter: city like '%%o%%' and amount between 1 and 1000 and kind <> 'test'
          - group: {by: [shop], compute: [sum(amount * 2) as total, avg(amount) as mean, count(*) as n]}
          - top: {count: 5, order: total desc}
          - sort: [shop]
      outputs: {totals: totals}
      """;

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    HadoopStart.begin(false);
    Path folder = Path.of(arguments[0]);
    String edges = folder.resolve("shops.csv").toString();
    String pairs = folder.resolve("pairs").toString();
    String orders = folder.resolve("orders.csv").toString();
    Path typed = Files.createDirectories(folder.toAbsolutePath().resolveSibling("parquet"));
    String totals =
        Files.writeString(typed.resolve("totals.yaml"), TYPED.formatted(edges)).toString();
    List<List<String>> commands =
        List.of(
            List.of("init", folder.toString()),
            List.of("run", folder.toString()),
            List.of("hops", "--from", "shop", "--to", "city", "--as", "a,b", edges, pairs),
            List.of(
                "dedup",
                "--types",
                "amount=decimal(12,2)",
                "--out-format",
                "parquet",
                orders,
                typed.resolve("typed").toString()),
            List.of("dedup", "--out-format", "orc", typed + "/typed", typed + "/orc"),
            List.of("dedup", typed + "/orc", typed + "/text"),
            List.of("run", totals),
            List.of("run", totals, "-D", "howdah.strategy=shuffle"));
    System.exit(commands.stream().mapToInt(words -> Main.run(words, System.out, System.err)).sum());
  }
}
