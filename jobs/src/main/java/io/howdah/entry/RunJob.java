package io.howdah.entry;

import io.howdah.command.Program;
import io.howdah.error.PipelineException;
import io.howdah.single.SingleJobs;
import java.io.IOException;
import java.util.Arrays;

/** The single jobs as a {@code <java>} action, whose arguments are those of {@code hadoop jar}. */
public final class RunJob {
  private RunJob() {}

  /** A failure is thrown, so that Oozie shows its message. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    try {
      new Program(
              RunJob.class.getName(),
              SingleJobs.commands(OozieAction::configuration),
              System.out,
              System.err)
          .dispatch(Arrays.asList(arguments));
    } catch (PipelineException e) {
      throw OozieAction.withKind(e);
    }
  }
}
