package io.howdah.entry;

import java.io.IOException;

/** A workflow's first action: binds the whole plan against the real files before any job starts. */
public final class Begin {
  private Begin() {}

  public static void main(String[] arguments) throws IOException {
    OozieAction.run().begin(true);
  }
}
