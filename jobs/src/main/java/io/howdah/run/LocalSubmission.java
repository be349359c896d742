package io.howdah.run;

import java.io.IOException;
import java.net.URL;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * Submits a job to Hadoop's local runner without the defaults of other services. That runner writes
 * a job's configuration as XML twice, and reads it and all the files of defaults several times,
 * which for their thousand properties takes longer than a small job does.
 */
final class LocalSubmission {
  private static final String DEFAULTS = "-default.xml";
  private static final Pattern READ_BY_JOBS =
      Pattern.compile("(mapred|io\\.|file\\.|fs\\.AbstractFileSystem\\.file).*");

  private LocalSubmission() {}

  /** The file systems that the job uses must have been opened, with all their defaults. */
  static void submit(Job job) throws IOException, InterruptedException, ClassNotFoundException {
    dropUnreadDefaults(job.getConfiguration());
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(new WithoutDefaults(usual));
    try {
      job.submit();
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static void dropUnreadDefaults(Configuration configuration) {
    for (Map.Entry<String, String> property : configuration) {
      String[] sources = configuration.getPropertySources(property.getKey());
      if (sources != null
          && sources[sources.length - 1].endsWith(DEFAULTS)
          && !READ_BY_JOBS.matcher(property.getKey()).matches()) {
        configuration.unset(property.getKey());
      }
    }
  }

  /**
   * The runner's threads inherit it, and each configuration that they make takes its resources from
   * it.
   */
  private static final class WithoutDefaults extends ClassLoader {
    WithoutDefaults(ClassLoader parent) {
      super(parent);
    }

    @Override
    public @Nullable URL getResource(String name) {
      if (name.equals("core" + DEFAULTS)) {
        return LocalSubmission.class.getResource("local-core.xml");
      }
      return name.endsWith(DEFAULTS) ? null : super.getResource(name);
    }
  }
}
