package io.howdah.publish.storage;

import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** Bounds a loop that goes round again only when another run got in between. */
public final class Tries {
  private static final int MOST = 200;

  private final String action;
  private final Path path;
  private int made = 1;

  public Tries(String action, Path path) {
    this.action = action;
    this.path = path;
  }

  public void next() throws IOException {
    if (++made > MOST) {
      throw new IOException(
          "Cannot " + action + " " + Locations.shown(path) + ": gave up after " + MOST + " tries");
    }
  }
}
