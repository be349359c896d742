package io.howdah.sandbox;

import io.howdah.sandbox.folder.Folder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** {@code sandbox stop}: ends the server and the processes that descend from it, and no others. */
final class Stopper {
  private static final Duration GRACE = Duration.ofSeconds(30);

  private Stopper() {}

  static void stop(Folder folder) throws IOException, InterruptedException {
    boolean stopped = false;
    if (folder.isSandbox()) {
      try (FileChannel unused = folder.lockCommands()) {
        stopped = stopServer(folder);
      }
    }
    System.err.println(
        stopped
            ? "The sandbox has stopped. Its data stays in " + folder.root()
            : "No sandbox is running in " + folder.root());
  }

  /** Returns whether there was a server to stop. */
  static boolean stopServer(Folder folder) throws IOException, InterruptedException {
    Optional<ProcessHandle> found = folder.server();
    if (found.isEmpty()) {
      return false;
    }
    ProcessHandle server = found.get();
    List<ProcessHandle> containers = server.descendants().toList();
    server.destroy();
    long deadline = System.nanoTime() + GRACE.toNanos();
    while (folder.hasServer()) {
      if (System.nanoTime() > deadline) {
        server.destroyForcibly();
      }
      Thread.sleep(50);
    }
    containers.forEach(ProcessHandle::destroyForcibly);
    return true;
  }
}
