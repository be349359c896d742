package io.howdah.pipeline;

import static java.util.stream.Collectors.toList;

import io.howdah.csv.WriteSettings;
import io.howdah.error.Place;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.step.Names;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A table that the pipeline publishes as a folder. */
public final class Output {
  private static final List<String> OWN_KEYS = Arrays.asList("path", "files");
  public static final List<String> KEYS =
      Collections.unmodifiableList(
          Stream.of(OWN_KEYS, DeclaredTypes.KEYS, WriteSettings.KEYS)
              .flatMap(List::stream)
              .collect(toList()));

  private final Scalar table;
  private final Options options;
  private final WriteSettings text;
  private final DeclaredTypes types;
  private final PathTemplate path;
  private final boolean oneFile;

  public Output(Scalar table, Options options) {
    options.allowOnly(KEYS);
    this.table = Names.table(table);
    this.options = options;
    text = new WriteSettings(options);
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

  /** The format options. */
  public WriteSettings text() {
    return text;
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
