package io.howdah.account;

import io.howdah.json.Json;

/** Where one output went. */
public final class OutputReport {
  public final String name;
  public final String path;
  public final long rows;

  public OutputReport(String name, String path, long rows) {
    this.name = name;
    this.path = path;
    this.rows = rows;
  }

  static OutputReport fromJson(String name, Json json) {
    return new OutputReport(name, json.text("path"), json.number("rows"));
  }

  Json toJson() {
    return new Json().put("path", path).put("rows", rows);
  }
}
