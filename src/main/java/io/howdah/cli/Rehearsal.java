package io.howdah.cli;

import java.nio.file.Path;
import java.util.List;

/**
 * Runs the sample pipeline in a given folder, so that the JVM can archive the classes that a run
 * loads. The script starts every later run from that archive, which takes far less time than
 * reading jars.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] arguments) {
    Logging.start(false);
    Path folder = Path.of(arguments[0]);
    String edges = folder.resolve("shops.csv").toString();
    String pairs = folder.resolve("pairs").toString();
    List<List<String>> commands =
        List.of(
            List.of("init", folder.toString()),
            List.of("run", folder.toString()),
            List.of("hops", "--from", "shop", "--to", "city", "--as", "a,b", edges, pairs));
    System.exit(commands.stream().mapToInt(words -> Main.run(words, System.out, System.err)).sum());
  }
}
