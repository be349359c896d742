package io.howdah.job.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.execution.JobPlan;
import java.io.Serializable;
import java.util.Base64;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** What the configurer decided for one job. Tasks, later stages and the report read it. */
public final class Launch implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final String FOLDER = "howdah.launch";

  private final JobPlan plan;
  private final boolean round;
  private final long splitBytes;
  private final long bytesRead;
  private final long planningMillis;

  public Launch(JobPlan plan, boolean round, long splitBytes, long bytesRead, long planningMillis) {
    this.plan = plan;
    this.round = round;
    this.splitBytes = splitBytes;
    this.bytesRead = bytesRead;
    this.planningMillis = planningMillis;
  }

  /**
   * Where a job's tasks commit. It lies directly in the run's staging folder, and has the job's
   * name.
   */
  public static Path jobFolder(Configuration configuration) {
    return new Path(new String(Base64.getDecoder().decode(configuration.getRaw(FOLDER)), UTF_8));
  }

  /**
   * All that a job's configuration has of its launch, as anyone can read that. It is encoded, as
   * Hadoop would expand variables in it.
   */
  public static void setJobFolder(Configuration configuration, Path folder) {
    configuration.set(
        FOLDER, Base64.getEncoder().encodeToString(folder.toString().getBytes(UTF_8)));
  }

  /** That of its first stage. */
  public String name() {
    return plan.tree.name();
  }

  public JobPlan plan() {
    return plan;
  }

  /** Whether it is one of the jobs of an iteration. */
  public boolean isRound() {
    return round;
  }

  public long splitBytes() {
    return splitBytes;
  }

  /** The size of the files that it reads. */
  public long bytesRead() {
    return bytesRead;
  }

  public long planningMillis() {
    return planningMillis;
  }
}
