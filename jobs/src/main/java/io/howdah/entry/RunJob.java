package io.howdah.entry;

import io.howdah.command.Program;
import io.howdah.single.SingleJobs;
import java.util.Arrays;

/** The single jobs as a {@code <java>} action, whose arguments are those of {@code hadoop jar}. */
public final class RunJob {
  private RunJob() {}

  /** A failure is thrown, so that Oozie shows where it is. */
  public static void main(String[] arguments) {
    Program program =
        new Program(
            RunJob.class.getName(),
            SingleJobs.commands(OozieAction::configuration),
            System.out,
            System.err);
    OozieAction.perform(() -> program.dispatch(Arrays.asList(arguments)));
  }
}
