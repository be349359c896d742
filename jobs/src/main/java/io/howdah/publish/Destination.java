package io.howdah.publish;

import io.howdah.error.Hints;
import io.howdah.publish.storage.Locations;
import org.apache.hadoop.fs.Path;

/** Where one output is published. */
public final class Destination {
  private final String name;
  private final Path path;
  private final boolean dated;
  final boolean holdsRejects;

  /**
   * @param path qualified and literal
   * @param dated whether the path names the period, so that only that period may replace it
   */
  public Destination(String name, Path path, boolean dated) {
    this(name, path, dated, false);
  }

  private Destination(String name, Path path, boolean dated, boolean holdsRejects) {
    this.holdsRejects = holdsRejects;
    this.name = name;
    this.path = path;
    this.dated = dated;
  }

  /** The same place, for an input's bad rows. */
  public Destination forRejects() {
    return new Destination(name, path, dated, true);
  }

  public String name() {
    return name;
  }

  public Path path() {
    return path;
  }

  public boolean dated() {
    return dated;
  }

  /** How a message about it begins. */
  String described() {
    return "Output " + Hints.quote(name) + " at " + Locations.shown(path);
  }
}
