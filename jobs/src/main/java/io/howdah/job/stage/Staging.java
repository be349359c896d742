package io.howdah.job.stage;

import io.howdah.error.RunException;
import io.howdah.format.DataFile;
import io.howdah.format.block.BlockFile;
import io.howdah.launch.JobPlanner;
import io.howdah.logical.LogicalPlan;
import io.howdah.logical.ScanNode;
import io.howdah.operator.Strategy;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Output;
import io.howdah.pipeline.TableShape;
import io.howdah.plan.properties.BoundaryProperties;
import io.howdah.table.InputTable;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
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

  /** In a job's folder: holds an empty file for each later stage that the job took on. */
  public static final String TOOK = "took";

  private final Configuration configuration;
  private final FileSystem fileSystem;
  private final VersionedFiles objects;
  private final Path folder;
  private final Boundary boundary;
  private final Set<String> inputs;
  private final Map<String, InputTable> inputsRead = new ConcurrentHashMap<>();
  private @Nullable LogicalPlan plan;

  public Staging(Configuration configuration, Path folder, Boundary boundary) throws IOException {
    this.configuration = configuration;
    this.folder = folder;
    fileSystem = folder.getFileSystem(configuration);
    objects = new VersionedFiles(fileSystem);
    this.boundary = boundary;
    inputs = boundary.inputs().keySet();
  }

  /** That of the job which a configuration was made for. */
  public static Staging ofJob(Configuration configuration) throws IOException {
    return new Staging(
        configuration,
        Launch.jobFolder(configuration).getParent(),
        BoundaryProperties.read(HowdahProperties.of(configuration)));
  }

  Boundary boundary() {
    return boundary;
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
  public Path outputFolder(String job) {
    return new Path(jobFolder(job), OUTPUT);
  }

  /** Its parts go first, so that a long chain of steps is not written by recursion. */
  public void savePlan(LogicalPlan bound) throws IOException {
    objects.write(planFile(), new Object[] {bound.parts(), bound});
    plan = bound;
  }

  public LogicalPlan plan() throws IOException {
    if (plan == null) {
      plan = (LogicalPlan) objects.read(planFile(), Object[].class)[1];
    }
    return plan;
  }

  public void saveInput(InputTable table) throws IOException {
    inputsRead.remove(table.name());
    objects.write(inputFile(table.name()), table);
  }

  public InputTable input(String name) throws IOException {
    InputTable table = inputsRead.get(name);
    if (table == null) {
      table = objects.read(inputFile(name), InputTable.class);
      inputsRead.put(name, table);
    }
    return table;
  }

  /** For each input whose scans have conditions, the columns that it can be pruned by. */
  public Map<String, Set<String>> prunableColumns() throws IOException {
    Map<String, Set<String>> columns = new HashMap<>();
    for (ScanNode scan : plan().scans()) {
      if (inputs.contains(scan.table())
          && !scan.conditions().isEmpty()
          && !columns.containsKey(scan.table())) {
        columns.put(scan.table(), input(scan.table()).prunableColumns());
      }
    }
    return columns;
  }

  public void saveShape(String output, TableShape shape) throws IOException {
    objects.write(shapeFile(output), shape);
  }

  /** As it is to be written: in the shape that its Hive table had when the run began. */
  public Output output(String name) throws IOException {
    Output declared = boundary.output(name);
    return declared.table() == null
        ? declared
        : declared.shapedAs(objects.read(shapeFile(name), TableShape.class));
  }

  /**
   * Also removes what earlier attempts at the job, or at the stages that it takes on, have left.
   */
  public void saveLaunch(Launch launch) throws IOException {
    fileSystem.delete(jobFolder(launch.name()), true);
    for (String stage : launch.plan().taken()) {
      fileSystem.delete(launchFile(stage), false);
      fileSystem.delete(jobFolder(stage), true);
    }
    objects.write(launchFile(launch.name()), new Object[] {launch.plan().nodes(), launch});
  }

  public Launch launch(String job) throws IOException {
    return (Launch) objects.read(launchFile(job), Object[].class)[1];
  }

  /** The earlier job that has taken a stage on and finished, if there is one. */
  public @Nullable String takerOf(String stage) throws IOException {
    String leader = plan().leaderOf(stage);
    for (int steps = 1; leader != null && steps < JobPlanner.MOST_STAGES; steps++) {
      if (fileSystem.exists(new Path(jobFolder(leader), TOOK + "/" + stage))
          && fileSystem.exists(success(leader))) {
        return leader;
      }
      leader = plan().leaderOf(leader);
    }
    return null;
  }

  /** Whether a table is an input, or a stage whose job has finished. */
  public boolean has(String table) throws IOException {
    return inputs.contains(table) || takerOf(table) != null || fileSystem.exists(success(table));
  }

  /** The launch of the job that did a stage's work; fails unless exactly one has finished it. */
  public Launch finished(String stage) throws IOException {
    String taker = takerOf(stage);
    if (taker != null
        && fileSystem.exists(launchFile(stage))
        && launch(stage).plan().stages.containsKey(stage)) {
      throw new RunException(
          "The jobs "
              + taker
              + " and "
              + stage
              + " have both done the work of "
              + stage
              + ".\n  fix: run the pipeline afresh");
    }
    Launch launch = launch(taker == null ? stage : taker);
    if (!launch.plan().stages.containsKey(stage)
        || (launch.plan().strategy.mode() != Strategy.Mode.SKIPPED
            && !fileSystem.exists(success(launch.name())))) {
      throw VersionedFiles.missing(success(launch.name()));
    }
    return launch;
  }

  /** From the start of a finished job's planning to its commit, by the file system's clock. */
  public Duration timeOf(Launch launch) throws IOException {
    Path end =
        fileSystem.exists(success(launch.name()))
            ? success(launch.name())
            : launchFile(launch.name());
    long running =
        fileSystem.getFileStatus(end).getModificationTime()
            - fileSystem.getFileStatus(launchFile(launch.name())).getModificationTime();
    return Duration.ofMillis(launch.planningMillis() + Math.max(running, 0));
  }

  /** The size of the rows and the output that a finished job has left. */
  public long bytesWritten(String job) throws IOException {
    long bytes = 0;
    for (String kind : Arrays.asList(ROWS, OUTPUT)) {
      Path files = new Path(jobFolder(job), kind);
      bytes += fileSystem.exists(files) ? fileSystem.getContentSummary(files).getLength() : 0;
    }
    return bytes;
  }

  /** Removes a stage's rows once nothing will read them again. Its counts stay. */
  public void dropRows(String stage) throws IOException {
    fileSystem.delete(new Path(jobFolder(stage), ROWS), true);
  }

  /** The files of an input, or of a finished stage's rows. */
  public List<DataFile> files(String table) throws IOException {
    if (inputs.contains(table)) {
      return input(table).files();
    }
    String taker = takerOf(table);
    return BlockFile.list(
        configuration, new Path(jobFolder(taker == null ? finished(table).name() : taker), ROWS));
  }

  private Path success(String job) {
    return new Path(jobFolder(job), FileOutputCommitter.SUCCEEDED_FILE_NAME);
  }

  private Path planFile() {
    return new Path(folder, "logical.plan");
  }

  private Path inputFile(String name) {
    return new Path(folder, name + ".input");
  }

  private Path shapeFile(String output) {
    return new Path(folder, output + ".shape");
  }

  private Path launchFile(String stage) {
    return new Path(folder, stage + ".launch");
  }
}
