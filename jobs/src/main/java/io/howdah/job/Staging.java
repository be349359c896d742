package io.howdah.job;

import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.operator.Strategy;
import io.howdah.step.Boundary;
import io.howdah.table.BlockFile;
import io.howdah.table.InputTable;
import io.howdah.table.PathResolver;
import io.howdah.table.SmallFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * What a run keeps in its staging folder: each input's list of files, and for each job its launch
 * record and the folder that its tasks commit to.
 */
public final class Staging {
  static final String ROWS = "rows";
  static final String OUTPUT = "output";

  private final Configuration configuration;
  private final FileSystem fileSystem;
  private final Path folder;
  private final Set<String> inputs;

  public Staging(Configuration configuration, Path folder, Boundary boundary) throws IOException {
    this.configuration = configuration;
    this.folder = folder;
    fileSystem = folder.getFileSystem(configuration);
    inputs = boundary.inputs().keySet();
  }

  public FileSystem fileSystem() {
    return fileSystem;
  }

  public Path folder() {
    return folder;
  }

  public Path jobFolder(String stage) {
    return new Path(folder, stage);
  }

  /** The folder that is published. */
  public Path outputFolder(String stage) {
    return new Path(jobFolder(stage), OUTPUT);
  }

  public void saveInput(InputTable table) throws IOException {
    SmallFiles.write(fileSystem, inputFile(table.name()), table.toJson().toString());
  }

  public InputTable input(String name) throws IOException {
    return InputTable.fromJson(read(inputFile(name)));
  }

  void saveLaunch(String stage, Launch launch) throws IOException {
    SmallFiles.write(fileSystem, launchFile(stage), launch.toJson().toString());
  }

  /** How a stage was launched; fails unless it then finished. */
  public Launch finished(String stage) throws IOException {
    Launch launch = new Launch(read(launchFile(stage)));
    Path marker = new Path(jobFolder(stage), FileOutputCommitter.SUCCEEDED_FILE_NAME);
    if (launch.strategy().mode() != Strategy.Mode.SKIPPED && !fileSystem.exists(marker)) {
      throw missing(marker);
    }
    return launch;
  }

  /** Removes a stage's rows once nothing will read them again. Its counts stay. */
  public void dropRows(String stage) throws IOException {
    fileSystem.delete(new Path(jobFolder(stage), ROWS), true);
  }

  /** An input, or the rows of a finished stage. */
  StoredTable table(String name) throws IOException {
    if (inputs.contains(name)) {
      InputTable input = input(name);
      return new StoredTable(input.schema(), input.files());
    }
    return new StoredTable(
        finished(name).schema(), BlockFile.list(configuration, new Path(jobFolder(name), ROWS)));
  }

  private Path inputFile(String name) {
    return new Path(folder, name + ".input.json");
  }

  private Path launchFile(String stage) {
    return new Path(folder, stage + ".launch.json");
  }

  private Json read(Path file) throws IOException {
    try {
      return Json.parse(SmallFiles.read(fileSystem, file));
    } catch (FileNotFoundException e) {
      throw missing(file);
    }
  }

  private static RunException missing(Path file) {
    return new RunException(
        PathResolver.shown(file)
            + " is missing: an earlier action did not finish, or its work has been removed."
            + "\n  fix: run the pipeline afresh");
  }
}
