package io.howdah.tally;

import io.howdah.json.Json;
import io.howdah.operator.Counts;
import io.howdah.operator.Measure;
import io.howdah.table.SmallFiles;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The counts of a whole run. Each task leaves its own in a file that is committed with its rows, so
 * a failed or speculative attempt never counts. Hadoop's counters could not promise that.
 */
public final class Tally {
  private static final String FOLDER = "tally";

  private final Map<String, Map<Measure, Long>> totals = new HashMap<>();

  public static String input(String name) {
    return "input " + name;
  }

  /** The rows that a stage gives. */
  public static String stage(String name) {
    return "stage " + name;
  }

  public static void write(Counts counts, FileSystem fileSystem, Path taskFolder, String task)
      throws IOException {
    SmallFiles.write(
        fileSystem, new Path(taskFolder, FOLDER + "/" + task), counts.toJson().toString());
  }

  /**
   * Takes in a finished job. Jobs or places that count the same subject have read the same rows
   * again.
   */
  public void addJob(FileSystem fileSystem, Path jobFolder) throws IOException {
    Counts job = new Counts();
    for (FileStatus task : SmallFiles.list(fileSystem, new Path(jobFolder, FOLDER))) {
      job.addTask(Json.parse(SmallFiles.read(fileSystem, task.getPath())));
    }
    for (String subject : job.subjects()) {
      Map<Measure, Long> known =
          totals.computeIfAbsent(
              Counts.withoutPlace(subject), unused -> new EnumMap<>(Measure.class));
      job.totals(subject).forEach((measure, count) -> known.merge(measure, count, Math::max));
    }
  }

  public long count(String subject, Measure measure) {
    return of(subject).getOrDefault(measure, 0L);
  }

  public Map<Measure, Long> of(String subject) {
    return totals.getOrDefault(subject, Collections.emptyMap());
  }
}
