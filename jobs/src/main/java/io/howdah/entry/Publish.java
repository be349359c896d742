package io.howdah.entry;

import io.howdah.account.Report;
import io.howdah.run.Run;
import io.howdah.single.Foreground;
import java.io.IOException;

/** A workflow's last action: makes the checks that need the whole run, and swaps the outputs in. */
public final class Publish {
  private Publish() {}

  public static void main(String[] arguments) {
    OozieAction.perform(Publish::publish);
  }

  private static void publish() throws IOException {
    Run run = OozieAction.run();
    Report report = run.publish();
    CapturedOutput.write(run);
    Foreground.printBackups(run, System.out);
    System.out.println(report == null ? "This run had already published." : report.toString());
  }
}
