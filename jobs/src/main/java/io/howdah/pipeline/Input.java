package io.howdah.pipeline;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Place;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.period.Frequency;
import io.howdah.step.Names;
import io.howdah.type.ColumnNames;
import io.howdah.type.Schema;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that the pipeline reads from files. */
public final class Input {
  /** The options of every input. Its format takes more, and checks those itself. */
  public static final List<String> KEYS =
      Collections.unmodifiableList(
          Arrays.asList(
              "path",
              "allow-empty",
              "allow-missing-columns",
              "bad-rows",
              "rejects",
              "window",
              "every",
              "done-flag",
              "types",
              "zone",
              "format",
              "columns",
              "add-columns"));

  private final Scalar name;
  private final Options options;
  private final @Nullable Schema columns;
  private final List<String> addedColumns;
  private final DeclaredTypes types;
  private final List<PathTemplate> paths;
  private final @Nullable PathTemplate rejectsPath;
  private final @Nullable Window window;
  private final @Nullable Frequency every;
  private final long badRows;
  private final boolean allowEmpty;
  private final boolean allowMissingColumns;

  public Input(Scalar name, Options options) {
    this.name = Names.table(name);
    this.options = options;
    columns = options.has("columns") ? ColumnNames.read(options, "columns") : null;
    addedColumns = ColumnNames.read(options, "add-columns").names();
    types = new DeclaredTypes(options);
    paths = options.list("path").stream().map(PathTemplate::new).collect(toList());
    rejectsPath = options.has("rejects") ? new PathTemplate(options.one("rejects")) : null;
    window = options.has("window") ? Window.read(options) : null;
    every = options.has("every") ? Frequency.read(options) : null;
    badRows = options.number("bad-rows", 0, 0, Long.MAX_VALUE);
    allowEmpty = options.flag("allow-empty", false);
    allowMissingColumns = options.flag("allow-missing-columns", false);
    if (rejectsPath != null && badRows == 0) {
      throw options.wrong("rejects", "has no effect without bad-rows. Add bad-rows: N");
    }
  }

  public String name() {
    return name.text();
  }

  public Place place() {
    return name.place();
  }

  /** The names that {@code columns} gives, or null. */
  public @Nullable Schema columns() {
    return columns;
  }

  /** The names that {@code add-columns} gives. */
  public List<String> addedColumns() {
    return addedColumns;
  }

  public DeclaredTypes types() {
    return types;
  }

  public Options options() {
    return options;
  }

  public List<PathTemplate> paths() {
    return paths;
  }

  /** Where rejects are published, or null for {@code _rejects} in each output that this feeds. */
  public @Nullable PathTemplate rejectsPath() {
    return rejectsPath;
  }

  /** The periods read, or null for the run's own. */
  public @Nullable Window window() {
    return window;
  }

  /** How often its dated paths are delivered, or null if it does not say. */
  public @Nullable Frequency every() {
    return every;
  }

  /** The file whose arrival marks a period's folder as complete, or null for the folder itself. */
  public @Nullable String doneFlag() {
    String flag = options.text("done-flag", "_SUCCESS");
    return flag.equals("none") ? null : flag;
  }

  /** How many bad rows may be set aside. */
  public long badRows() {
    return badRows;
  }

  public boolean allowEmpty() {
    return allowEmpty;
  }

  /** Whether a column that a file, or a member of a union, lacks is read as null. */
  public boolean allowMissingColumns() {
    return allowMissingColumns;
  }
}
