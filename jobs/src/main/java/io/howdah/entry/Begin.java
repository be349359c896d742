package io.howdah.entry;

import io.howdah.error.PipelineException;
import java.io.IOException;

/** A workflow's first action: binds the whole plan against the real files before any job starts. */
public final class Begin {
  private Begin() {}

  public static void main(String[] arguments) throws IOException {
    try {
      OozieAction.run().begin(true);
    } catch (PipelineException e) {
      throw OozieAction.withKind(e);
    }
  }
}
