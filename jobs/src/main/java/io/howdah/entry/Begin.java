package io.howdah.entry;

/** A workflow's first action: binds the whole plan against the real files before any job starts. */
public final class Begin {
  private Begin() {}

  public static void main(String[] arguments) {
    OozieAction.perform(() -> OozieAction.run().begin(true));
  }
}
