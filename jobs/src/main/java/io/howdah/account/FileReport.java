package io.howdah.account;

import io.howdah.json.Json;

/** A file that a run read, as it was then. */
public final class FileReport {
  public final String path;
  public final long bytes;
  public final long modified;

  public FileReport(String path, long bytes, long modified) {
    this.path = path;
    this.bytes = bytes;
    this.modified = modified;
  }

  static FileReport fromJson(Json json) {
    return new FileReport(json.text("path"), json.number("bytes"), json.number("modified"));
  }

  Json toJson() {
    return new Json().put("path", path).put("bytes", bytes).put("modified", modified);
  }
}
