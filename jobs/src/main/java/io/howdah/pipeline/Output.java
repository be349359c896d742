package io.howdah.pipeline;

import io.howdah.error.Place;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.step.Names;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A table that the pipeline publishes as a folder. */
public final class Output {
  /** The options of every output. Its format takes more, and checks those itself. */
  public static final List<String> KEYS =
      Collections.unmodifiableList(Arrays.asList("path", "files", "types", "zone", "format"));

  private final Scalar table;
  private final Options options;
  private final DeclaredTypes types;
  private final PathTemplate path;
  private final boolean oneFile;

  public Output(Scalar table, Options options) {
    this.table = Names.table(table);
    this.options = options;
    types = new DeclaredTypes(options);
    path = new PathTemplate(options.one("path"));
    if (!options.text("files", "1").equals("1")) {
      throw options.wrong("files", "can only be 1. Leave it out for a file from each task");
    }
    oneFile = options.has("files");
  }

  /** The name of the table that is published, which is also the output's. */
  public String name() {
    return table.text();
  }

  public Place place() {
    return table.place();
  }

  public DeclaredTypes types() {
    return types;
  }

  public Options options() {
    return options;
  }

  public PathTemplate path() {
    return path;
  }

  public boolean oneFile() {
    return oneFile;
  }
}
