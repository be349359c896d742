package io.howdah.compile;

import io.howdah.error.RunException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The jars that an application's {@code lib} folder holds. */
public final class Libraries {
  /** The script sets it, as only that knows where Howdah is installed. */
  private static final String JOBS_JAR = "howdah.jobs.jar";

  private Libraries() {}

  public static List<Path> jars() {
    String jar = System.getProperty(JOBS_JAR);
    if (jar == null || !Files.isRegularFile(Path.of(jar))) {
      throw new RunException(
          "Cannot find howdah-jobs.jar.\n  fix: run the howdah script, or set -D"
              + JOBS_JAR
              + " in the JVM");
    }
    return List.of(Path.of(jar));
  }
}
