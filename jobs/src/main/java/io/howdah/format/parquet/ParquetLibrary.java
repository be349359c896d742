package io.howdah.format.parquet;

import io.howdah.error.RunException;
import io.howdah.format.DataFile;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Input;
import io.howdah.pipeline.Output;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ClassUtil;

/** The jar that holds parquet-java, which travels only with the pipelines that need it. */
public final class ParquetLibrary {
  public static final String FORMAT = "parquet";

  /** It lies beside the jobs jar, whose manifest names it. */
  public static final String JAR = "howdah-parquet.jar";

  /** Packaging renames this along with the class. */
  private static final String ONE_OF_ITS_CLASSES = "org.apache.parquet.schema.MessageType";

  private static final String JARS_TO_SHIP = "tmpjars";

  private ParquetLibrary() {}

  /** Whether the options or paths say Parquet, which is all that can be known with no data. */
  public static boolean isNamedIn(Boundary boundary) {
    return boundary.outputs().values().stream().anyMatch(ParquetLibrary::isNeededFor)
        || boundary.inputs().values().stream().anyMatch(ParquetLibrary::isNamedIn);
  }

  public static boolean isNeededFor(Output output) {
    return output.text().format().equals(FORMAT);
  }

  public static boolean isNeededFor(DataFile file) {
    return file.hasFormat(FORMAT);
  }

  /** Sends the jar with a job, unless Oozie has put it in the job's cache already. */
  public static void ship(Configuration job) {
    String jar = ClassUtil.findContainingJar(require("this job uses Parquet"));
    if (jar != null && !job.get(MRJobConfig.CACHE_FILES, "").contains(JAR)) {
      List<String> jars = new ArrayList<>(job.getStringCollection(JARS_TO_SHIP));
      jars.add(new File(jar).toURI().toString());
      job.set(JARS_TO_SHIP, String.join(",", jars));
    }
  }

  /** Fails if the library is missing, starting with the given reason to need it. */
  static Class<?> require(String need) {
    try {
      return Class.forName(ONE_OF_ITS_CLASSES, false, ParquetLibrary.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new RunException(
          need
              + ", but "
              + JAR
              + " is missing\n  fix: set format: parquet on the input, and compile or submit again"
              + "\n  fix: with hadoop jar, keep "
              + JAR
              + " beside howdah-jobs.jar",
          e);
    }
  }

  private static boolean isNamedIn(Input input) {
    return input.text().format().equals(FORMAT)
        || input.options().list("path").stream()
            .anyMatch(path -> path.text().matches("(?is).*\\.parquet/*"));
  }
}
