package io.howdah.table;

import io.howdah.json.Json;
import org.apache.hadoop.fs.Path;

/** One file of a table as it was when the run began, with all that a task needs to read it. */
public final class DataFile {
  /** The member of a layout that {@link #smallestSlice} reads. */
  public static final String SMALLEST_SLICE = "smallest-slice";

  private final Path path;
  private final long length;
  private final long modified;
  private final boolean splittable;
  private final Json layout;

  public DataFile(Path path, long length, long modified, boolean splittable, Json layout) {
    this.path = path;
    this.length = length;
    this.modified = modified;
    this.splittable = splittable;
    this.layout = layout;
  }

  public static DataFile fromJson(Json json) {
    return new DataFile(
        new Path(json.text("path")),
        json.number("bytes"),
        json.number("modified"),
        json.flag("splittable"),
        json.object("layout"));
  }

  public Json toJson() {
    return new Json()
        .put("path", path.toString())
        .put("bytes", length)
        .put("modified", modified)
        .put("splittable", splittable)
        .put("layout", layout);
  }

  public Path path() {
    return path;
  }

  public long length() {
    return length;
  }

  public long modified() {
    return modified;
  }

  /** Whether it may be cut into slices at any byte. */
  public boolean splittable() {
    return splittable;
  }

  /** Slices of fewer bytes than this may have no rows, and would only start tasks for nothing. */
  public long smallestSlice() {
    return layout.has(SMALLEST_SLICE) ? layout.number(SMALLEST_SLICE) : 1;
  }

  /** What the file's format learnt from its head. */
  public Json layout() {
    return layout;
  }
}
