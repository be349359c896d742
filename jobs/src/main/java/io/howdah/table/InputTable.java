package io.howdah.table;

import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** An input's files and columns, as they were when the run began. */
public final class InputTable {
  private final String name;
  private final @Nullable Schema schema;
  private final List<DataFile> listed;

  private final List<String> temporary;

  private InputTable(
      String name, @Nullable Schema schema, List<DataFile> listed, List<String> temporary) {
    this.temporary = temporary;
    this.name = name;
    this.schema = schema;
    this.listed = listed;
  }

  /** Lists the input's files and reads their heads. */
  public static InputTable list(
      Configuration configuration, Input input, List<InputPath> paths, Commits commits)
      throws IOException {
    TableAssembly table = new TableAssembly(input);
    Listing listing = Listing.of(configuration, input, paths, commits);
    Heads.read(configuration, input, listing.files(), table::add);
    if (table.schema() == null && !table.files().isEmpty() && !input.allowEmpty()) {
      throw new RunException(
          "input "
              + input.name()
              + ": "
              + PathResolver.shown(table.files().get(0).path())
              + " is empty, and there is no data file with a header"
              + "\n  fix: name the columns with columns: [...], or set allow-empty: true");
    }
    return new InputTable(input.name(), table.schema(), table.files(), listing.temporary());
  }

  /** The table in one folder or file, to be read with {@link #inputFor}. */
  public static InputTable ofFolder(Configuration configuration, Path folder, Commits commits)
      throws IOException {
    Path qualified = folder.getFileSystem(configuration).makeQualified(folder);
    URI uri = qualified.toUri();
    Path glob = new Path(uri.getScheme(), uri.getAuthority(), InputPath.escapeGlob(uri.getPath()));
    InputPath path = new InputPath(glob, PathResolver.shown(qualified), false);
    return list(configuration, inputFor(folder), singletonList(path), commits);
  }

  /** An input with no options, named after the folder as far as a table's name allows. */
  public static Input inputFor(Path folder) {
    String name = folder.getName().matches("\\w[\\w-]{0,63}") ? folder.getName() : "folder";
    return new Input(Scalar.of(name), Options.of("input " + name, "path", name));
  }

  public static InputTable fromJson(Json json) {
    return new InputTable(
        json.text("name"),
        json.has("columns") ? Schema.fromJson(json.objects("columns")) : null,
        json.objects("files").stream().map(DataFile::fromJson).collect(toList()),
        json.texts("temporary"));
  }

  public Json toJson() {
    return new Json()
        .put("name", name)
        .put("columns", schema == null ? null : schema.toJson())
        .put("files", listed.stream().map(DataFile::toJson).collect(toList()))
        .put("temporary", temporary);
  }

  public String name() {
    return name;
  }

  /** Null when no file and no {@code columns} option names the columns. */
  public @Nullable Schema schema() {
    return schema;
  }

  /** The files that there is something to read in. */
  public List<DataFile> files() {
    return listed.stream().filter(file -> schema != null && file.length() > 0).collect(toList());
  }

  /** A table with the same columns and no rows. */
  public InputTable withoutFiles() {
    return new InputTable(name, schema, Collections.emptyList(), Collections.emptyList());
  }

  /** The paths that were not read, because their names mark them as temporary. */
  public List<String> temporary() {
    return temporary;
  }

  /** Fails if one of these columns cannot be read, as a nested one cannot. */
  public void requireReadable(BitSet needed) {
    for (DataFile file : files()) {
      Projection.requireReadable(name, file, requireNonNull(schema), needed);
    }
  }

  /** Fails if a listed file has changed or gone. One that arrived later is the next run's. */
  public void verifyUnchanged(Configuration configuration) throws IOException {
    Map<Path, List<DataFile>> byFolder = new LinkedHashMap<>();
    for (DataFile file : listed) {
      byFolder.computeIfAbsent(file.path().getParent(), folder -> new ArrayList<>()).add(file);
    }
    for (Map.Entry<Path, List<DataFile>> folder : byFolder.entrySet()) {
      Map<Path, FileStatus> present = present(configuration, folder.getKey(), folder.getValue());
      for (DataFile file : folder.getValue()) {
        FileStatus now = present.get(file.path());
        if (now == null
            || now.getLen() != file.length()
            || now.getModificationTime() != file.modified()) {
          throw new RunException(
              "input "
                  + name
                  + ": "
                  + PathResolver.shown(file.path())
                  + (now == null ? " was removed" : " changed")
                  + " during the run\n  fix: run again once the input is complete");
        }
      }
    }
  }

  /** Asks once for a folder's files, not once for each. */
  private static Map<Path, FileStatus> present(
      Configuration configuration, Path folder, List<DataFile> files) throws IOException {
    Path asked = files.size() == 1 ? files.get(0).path() : folder;
    try {
      return Arrays.stream(asked.getFileSystem(configuration).listStatus(asked))
          .collect(Collectors.toMap(FileStatus::getPath, status -> status));
    } catch (FileNotFoundException e) {
      return Collections.emptyMap();
    }
  }
}
