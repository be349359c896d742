package io.howdah.publish;

import io.howdah.json.Json;
import org.apache.hadoop.fs.Path;

/** A finished table in the staging folder, and where it is to go. */
public final class StagedOutput {
  private final Destination destination;
  private final Path folder;
  private final Json format;

  /**
   * @param folder inside staging; holds the part files and any rejects, and no other output
   * @param format the table's format, for the manifest
   */
  public StagedOutput(Destination destination, Path folder, Json format) {
    this.destination = destination;
    this.folder = folder;
    this.format = format;
  }

  public Destination destination() {
    return destination;
  }

  public Path folder() {
    return folder;
  }

  public Json format() {
    return format;
  }
}
