package io.howdah.run;

import java.net.URL;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hides Hadoop's files of defaults from the configurations that are made under it, in this thread
 * and in those that it starts. Hadoop makes a dozen for itself, each only to look up a property
 * whose default its code knows too, and parsing a thousand properties for each takes longer than a
 * small job does.
 */
public final class WithoutDefaults implements AutoCloseable {
  static final String DEFAULTS = "-default.xml";

  private static final List<String> OTHERS =
      Arrays.asList("mapred" + DEFAULTS, "yarn" + DEFAULTS, "hdfs" + DEFAULTS);

  private final Thread thread = Thread.currentThread();
  private final ClassLoader usual = thread.getContextClassLoader();

  private WithoutDefaults(boolean keepsCore) {
    thread.setContextClassLoader(new Hiding(usual, keepsCore));
  }

  public static WithoutDefaults all() {
    return new WithoutDefaults(false);
  }

  /** Leaves those of {@code core-default.xml}, without which some file systems are not found. */
  public static WithoutDefaults ofJobs() {
    return new WithoutDefaults(true);
  }

  @Override
  public void close() {
    thread.setContextClassLoader(usual);
  }

  private static final class Hiding extends ClassLoader {
    private final boolean keepsCore;

    Hiding(ClassLoader parent, boolean keepsCore) {
      super(parent);
      this.keepsCore = keepsCore;
    }

    @Override
    public @Nullable URL getResource(String name) {
      if (name.equals("core" + DEFAULTS)) {
        return keepsCore
            ? super.getResource(name)
            : WithoutDefaults.class.getResource("local-core.xml");
      }
      return OTHERS.contains(name) ? null : super.getResource(name);
    }
  }
}
