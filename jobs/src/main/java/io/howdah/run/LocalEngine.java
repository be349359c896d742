package io.howdah.run;

import io.howdah.job.Engine;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;

/**
 * Sets up Hadoop's local runner for one run: every core, and a scratch folder that goes with it.
 */
final class LocalEngine implements Closeable {
  private static final long SMALLEST_TASK_HEAP = 112 << 20;
  private static final int IO_BUFFER_BYTES = 128 << 10;

  private final File scratch;

  LocalEngine(Configuration configuration) throws IOException {
    scratch = Files.createTempDirectory("howdah-").toFile();
    Runtime runtime = Runtime.getRuntime();
    long tasks =
        Math.max(
            1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / SMALLEST_TASK_HEAP));
    configuration.setIfUnset(Engine.LOCAL_MAPS, String.valueOf(tasks));
    configuration.setIfUnset(Engine.LOCAL_REDUCES, String.valueOf(tasks));
    configuration.set("hadoop.tmp.dir", scratch.getPath());
    configuration.set(MRConfig.LOCAL_DIR, new File(scratch, "local").getPath());
    configuration.set("mapreduce.jobtracker.staging.root.dir", new File(scratch, "jobs").getPath());
    configuration.setInt("io.file.buffer.size", IO_BUFFER_BYTES);
  }

  Path folder() {
    return new Path(scratch.toURI());
  }

  @Override
  public void close() {
    FileUtil.fullyDelete(scratch);
  }
}
