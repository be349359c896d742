package io.howdah.bench;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.apache.commons.cli.ParseException;

/** Prints the report to stdout and progress to stderr. Exits 1 if a run failed or rows differed. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments)
      throws IOException, SQLException, InterruptedException {
    if (List.of(arguments).contains("--help")) {
      System.out.print(Settings.USAGE);
      return;
    }
    try {
      System.exit(run(Settings.parse(arguments)) ? 0 : 1);
    } catch (ParseException e) {
      System.err.print("bench: " + e.getMessage() + "\n" + Settings.USAGE);
      System.exit(2);
    } catch (BenchException e) {
      System.err.println("bench: " + e.getMessage());
      System.exit(1);
    }
  }

  private static boolean run(Settings settings)
      throws IOException, SQLException, InterruptedException {
    Suites suites = new Suites(settings);
    if (settings.onlyGenerates()) {
      for (String suite : settings.suites()) {
        suites.generate(suite);
      }
      return true;
    }
    suites.warmUp();
    System.out.printf(
        "%s. Heaps of %s; HOWDAH_OPTS=%s%n",
        Report.machine(), settings.heap(), System.getenv().getOrDefault("HOWDAH_OPTS", ""));
    boolean passed = true;
    for (String suite : settings.suites()) {
      Suites.Results results = suites.run(suite);
      print(suite, results);
      passed &= results.races().stream().noneMatch(Race::failed);
    }
    return passed;
  }

  private static void print(String suite, Suites.Results results) {
    Report report = new Report(results.races());
    // On YARN the measured process is only the client, whose memory says nothing.
    String table = (suite.equals("yarn") ? report : report.withPeakMemory()).markdown();
    System.out.printf("%n## %s%n%n%s.%n%n%s%n", suite, results.caption(), table);
  }
}
