package io.howdah.job.stage;

import io.howdah.bytes.Serialized;
import io.howdah.error.RunException;
import io.howdah.format.DataFile;
import io.howdah.format.block.BlockFile;
import io.howdah.fs.HadoopPaths;
import io.howdah.logical.LogicalPlan;
import io.howdah.operator.Strategy;
import io.howdah.pipeline.Boundary;
import io.howdah.table.InputTable;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.jspecify.annotations.Nullable;

/**
 * What a run keeps in its staging folder: its plan, each input's list of files, and for each job
 * its launch record and the folder that its tasks commit to.
 */
public final class Staging {
  public static final String ROWS = "rows";
  public static final String OUTPUT = "output";

  private final Configuration configuration;
  private final FileSystem fileSystem;
  private final Path folder;
  private final Set<String> inputs;
  private @Nullable LogicalPlan plan;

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

  /** Its parts go first, so that a long chain of steps is not written by recursion. */
  public void savePlan(LogicalPlan bound) throws IOException {
    write(planFile(), new Object[] {bound.parts(), bound});
    plan = bound;
  }

  public LogicalPlan plan() throws IOException {
    if (plan == null) {
      plan = (LogicalPlan) read(planFile(), Object[].class)[1];
    }
    return plan;
  }

  public void saveInput(InputTable table) throws IOException {
    write(inputFile(table.name()), table);
  }

  public InputTable input(String name) throws IOException {
    return read(inputFile(name), InputTable.class);
  }

  public void saveLaunch(String stage, Launch launch) throws IOException {
    write(launchFile(jobFolder(stage)), launch);
  }

  static Launch launch(Configuration configuration, Path jobFolder) throws IOException {
    return read(jobFolder.getFileSystem(configuration), launchFile(jobFolder), Launch.class);
  }

  /** How a stage was launched; fails unless it then finished. */
  public Launch finished(String stage) throws IOException {
    Launch launch = read(launchFile(jobFolder(stage)), Launch.class);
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

  /** The files of an input, or of a finished stage's rows. */
  List<DataFile> files(String table) throws IOException {
    if (inputs.contains(table)) {
      return input(table).files();
    }
    return BlockFile.list(configuration, new Path(finished(table).jobFolder(), ROWS));
  }

  private Path planFile() {
    return new Path(folder, "logical.plan");
  }

  private Path inputFile(String name) {
    return new Path(folder, name + ".input");
  }

  private static Path launchFile(Path jobFolder) {
    return jobFolder.suffix(".launch");
  }

  private void write(Path file, Object value) throws IOException {
    try (FSDataOutputStream out = fileSystem.create(file)) {
      out.writeInt(LogicalPlan.VERSION);
      out.write(Serialized.write(value));
    }
  }

  private <T> T read(Path file, Class<T> type) throws IOException {
    return read(fileSystem, file, type);
  }

  private static <T> T read(FileSystem fileSystem, Path file, Class<T> type) throws IOException {
    try (DataInputStream in = new DataInputStream(new BufferedInputStream(fileSystem.open(file)))) {
      if (in.readInt() != LogicalPlan.VERSION) {
        throw new RunException(
            HadoopPaths.shown(file)
                + " is from another version of Howdah.\n  fix: run the pipeline afresh");
      }
      return Serialized.read(in, type);
    } catch (FileNotFoundException e) {
      throw missing(file);
    }
  }

  private static RunException missing(Path file) {
    return new RunException(
        HadoopPaths.shown(file)
            + " is missing: an earlier action did not finish, or its work has been removed."
            + "\n  fix: run the pipeline afresh");
  }
}
