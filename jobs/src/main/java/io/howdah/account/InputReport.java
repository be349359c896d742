package io.howdah.account;

import static java.util.stream.Collectors.toList;

import io.howdah.json.Json;
import java.util.List;

/** What a run read of one input. */
public final class InputReport {
  public final String name;
  public final RowCounts counts;
  public final List<FileReport> files;

  /** Its distinct bad rows, whichever step met them. */
  public final long setAside;

  /** The paths that were not read, because their names mark them as temporary. */
  public final List<String> temporary;

  public InputReport(
      String name,
      RowCounts counts,
      List<FileReport> files,
      long setAside,
      List<String> temporary) {
    this.name = name;
    this.counts = counts;
    this.files = files;
    this.setAside = setAside;
    this.temporary = temporary;
  }

  static InputReport fromJson(String name, Json json) {
    return new InputReport(
        name,
        RowCounts.fromJson(json.object("counts")),
        json.objects("files").stream().map(FileReport::fromJson).collect(toList()),
        json.number("set-aside"),
        json.texts("temporary"));
  }

  Json toJson() {
    return new Json()
        .put("counts", counts.toJson())
        .put("set-aside", setAside)
        .put("temporary", temporary.isEmpty() ? null : temporary)
        .put("files", files.stream().map(FileReport::toJson).collect(toList()));
  }
}
