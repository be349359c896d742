package io.howdah.entry;

import io.howdah.run.Run;

/** A workflow's first action: binds the whole plan against the real files before any job starts. */
public final class Begin {
  private Begin() {}

  public static void main(String[] arguments) {
    OozieAction.perform(
        () -> {
          Run run = OozieAction.run();
          run.begin(true);
          CapturedOutput.writeMarks(run.places());
        });
  }
}
