package io.howdah.job.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.operator.Strategy;
import java.io.IOException;
import java.io.Serializable;
import java.util.Base64;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** What the configurer decided for one job. Tasks, later stages and the report read it. */
public final class Launch implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final String PROPERTY = "howdah.launch";

  private final PlannedJob job;
  private final Strategy strategy;
  private final String jobFolder;
  private final long splitBytes;

  public Launch(PlannedJob job, Strategy strategy, Path jobFolder, long splitBytes) {
    this.job = job;
    this.strategy = strategy;
    this.jobFolder = jobFolder.toString();
    this.splitBytes = splitBytes;
  }

  public static Launch of(Configuration configuration) throws IOException {
    return Staging.launch(configuration, jobFolder(configuration));
  }

  public static Path jobFolder(Configuration configuration) {
    return new Path(new String(Base64.getDecoder().decode(configuration.getRaw(PROPERTY)), UTF_8));
  }

  /**
   * Only says where it is saved. Every user can read a job's configuration, and a strategy holds
   * keys of rows.
   */
  public void setIn(Configuration configuration) {
    configuration.set(PROPERTY, Base64.getEncoder().encodeToString(jobFolder.getBytes(UTF_8)));
  }

  public PlannedJob job() {
    return job;
  }

  public Strategy strategy() {
    return strategy;
  }

  /** Where the tasks commit. It lies directly in the run's staging folder. */
  public Path jobFolder() {
    return new Path(jobFolder);
  }

  public long splitBytes() {
    return splitBytes;
  }
}
