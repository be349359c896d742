package io.howdah.sandbox.agent;

import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import org.jspecify.annotations.Nullable;

/** Runs first in the server's JVM and in every container's. */
public final class Agent {
  private Agent() {}

  /** A container is given the server's process id, and ends with it even if that is killed. */
  public static void premain(@Nullable String serverPid, Instrumentation instrumentation)
      throws ClassNotFoundException, UnmodifiableClassException {
    LoopbackOnly.install(instrumentation);
    if (serverPid != null) {
      Thread watcher = new Thread(() -> endWith(Long.parseLong(serverPid)), "sandbox watcher");
      watcher.setDaemon(true);
      watcher.start();
    }
  }

  private static void endWith(long pid) {
    ProcessHandle.of(pid).ifPresent(server -> server.onExit().join());
    Runtime.getRuntime().halt(1);
  }
}
