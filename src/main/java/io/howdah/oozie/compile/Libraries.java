package io.howdah.oozie.compile;

import io.howdah.error.RunException;
import io.howdah.format.parquet.ParquetLibrary;
import io.howdah.yaml.PipelineFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The jars that an application's {@code lib} folder holds. */
public final class Libraries {
  /** The script sets it, as only that knows where Howdah is installed. */
  private static final String JOBS_JAR = "howdah.jobs.jar";

  private Libraries() {}

  /** With Parquet's only if a pipeline's options or paths say Parquet. */
  public static List<Path> jars(List<PipelineFile> pipelines) {
    boolean parquet =
        pipelines.stream().anyMatch(file -> ParquetLibrary.isNamedIn(file.pipeline().boundary()));
    return parquet ? withParquet() : List.of(jobsJar());
  }

  public static List<Path> withParquet() {
    return List.of(jobsJar(), jobsJar().resolveSibling(ParquetLibrary.JAR));
  }

  private static Path jobsJar() {
    String jar = System.getProperty(JOBS_JAR);
    if (jar == null || !Files.isRegularFile(Path.of(jar))) {
      throw new RunException(
          "Cannot find howdah-jobs.jar.\n  fix: run the howdah script, or set -D"
              + JOBS_JAR
              + " in the JVM");
    }
    return Path.of(jar);
  }
}
