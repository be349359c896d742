package io.howdah.cli;

import io.howdah.operator.Threads;
import io.howdah.run.WithoutDefaults;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.statistics.impl.IOStatisticsContextIntegration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.Shell;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** Readies Hadoop's classes on another core, while a command reads its arguments and pipeline. */
final class HadoopStart {
  /**
   * Each is slow to initialize, or adds a file of defaults, which makes Hadoop parse them all anew.
   */
  private static List<Class<?>> classes() {
    return List.of(
        JobConf.class,
        Counters.class,
        Shell.class,
        HdfsConfiguration.class,
        FileSystem.class,
        UserGroupInformation.class,
        SecurityUtil.class,
        ShutdownHookManager.class,
        IOStatisticsContextIntegration.class);
  }

  private static @Nullable FutureTask<Boolean> started;

  private HadoopStart() {}

  static void begin(boolean verbose) {
    FutureTask<Boolean> starting = new FutureTask<>(() -> start(verbose));
    started = starting;
    Thread thread =
        new Thread(
            () -> {
              starting.run();
              rehearseSubmission();
            },
            "howdah-start");
    thread.setDaemon(true);
    thread.start();
  }

  /** Comes before any use of Hadoop. */
  static void await() {
    try {
      if (started != null) {
        Threads.resultOf(started);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean start(boolean verbose) throws IllegalAccessException {
    Logging.start(verbose);
    UnpublishedMetrics.install();
    try (WithoutDefaults unused = WithoutDefaults.all()) {
      for (Class<?> slow : classes()) {
        MethodHandles.lookup().ensureInitialized(slow);
      }
    }
    return true;
  }

  /** The first of each of these takes tens of milliseconds, which a job would wait for later. */
  private static void rehearseSubmission() {
    try (WithoutDefaults unused = WithoutDefaults.all()) {
      new SecureRandom().nextInt();
      new Configuration(false).writeXml(OutputStream.nullOutputStream());
      new Counters().findCounter(TaskCounter.SPILLED_RECORDS);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
