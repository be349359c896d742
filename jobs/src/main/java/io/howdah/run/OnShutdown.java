package io.howdah.run;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;

/** An action for Ctrl-C or a polite kill. It runs before Hadoop closes its file systems. */
public final class OnShutdown implements Closeable {
  /** The action, which is the process's last chance to tidy. */
  @FunctionalInterface
  public interface Action {
    void run() throws IOException, InterruptedException;
  }

  private final Runnable hook;

  public OnShutdown(Action action) {
    hook =
        () -> {
          try {
            action.run();
          } catch (IOException | InterruptedException e) {
            System.err.println("Could not clean up: " + e.getMessage());
          }
        };
    try (WithoutDefaults unused = WithoutDefaults.all()) {
      ShutdownHookManager.get().addShutdownHook(hook, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
    }
  }

  @Override
  public void close() {
    if (!ShutdownHookManager.get().isShutdownInProgress()) {
      ShutdownHookManager.get().removeShutdownHook(hook);
    }
  }
}
