package io.howdah.cli;

import io.howdah.job.stage.LocalFailures;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;

/** Keeps Hadoop's log off the terminal unless it is asked for. */
final class Logging {
  private Logging() {}

  static void start(boolean verbose) {
    System.setProperty("log4j.defaultInitOverride", "true");
    Logger root = Logger.getRootLogger();
    root.setLevel(verbose ? Level.INFO : Level.OFF);
    if (verbose) {
      root.addAppender(
          new ConsoleAppender(
              new PatternLayout("%d{ABSOLUTE} %p %c{1}: %m%n"), ConsoleAppender.SYSTEM_ERR));
    }
    Logger runner = Logger.getLogger("org.apache.hadoop.mapred.LocalJobRunner");
    runner.setLevel(verbose ? Level.INFO : Level.WARN);
    runner.addAppender(new JobFailures());
  }

  /**
   * A failure in Hadoop's part of a local task, such as a full disk, shows only in the runner's
   * log.
   */
  private static final class JobFailures extends AppenderSkeleton {
    @Override
    protected void append(LoggingEvent event) {
      if (event.getThrowableInformation() != null
          && event.getRenderedMessage().matches("job_local\\d+_\\d+")) {
        LocalFailures.record(
            JobID.forName(event.getRenderedMessage()),
            event.getThrowableInformation().getThrowable());
      }
    }

    @Override
    public boolean requiresLayout() {
      return false;
    }

    @Override
    public void close() {}
  }
}
