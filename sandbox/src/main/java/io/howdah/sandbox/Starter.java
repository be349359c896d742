package io.howdah.sandbox;

import io.howdah.sandbox.folder.Folder;
import io.howdah.sandbox.folder.Running;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** {@code sandbox start}: leaves a detached server behind, and returns once it is ready. */
final class Starter {
  private static final int JDK = 17;
  private static final int ATTEMPTS = 3;
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final Folder folder;
  private final Map<String, String> settings;

  Starter(Folder folder, Map<String, String> settings) {
    this.folder = folder;
    this.settings = settings;
  }

  void start() throws IOException, InterruptedException {
    claimFolder();
    try (FileChannel unused = folder.lockCommands()) {
      Optional<Running> running = Running.in(folder);
      if (running.isEmpty()) {
        describe("The sandbox is running", startServer());
      } else {
        describe("The sandbox is already running", running.get());
        if (!settings.isEmpty()) {
          System.err.println("The -D settings are not applied: stop the sandbox first.");
        }
      }
    }
  }

  /** A start replaces files, so it takes no folder that holds someone else's. */
  private void claimFolder() throws IOException {
    Files.createDirectories(folder.root());
    if (folder.root().toRealPath().toString().contains("'")) {
      throw SandboxException.wrongUsage(
          "HDFS cannot keep its data below an apostrophe, as in " + folder.root().toRealPath(),
          "give a folder without one with --dir");
    }
    try (Stream<Path> files = Files.list(folder.root())) {
      if (files.findAny().isPresent() && !folder.isSandbox()) {
        throw SandboxException.wrongUsage(
            folder.root() + " is not a sandbox and is not empty",
            "give a new or empty folder with --dir");
      }
    }
  }

  private Running startServer() throws IOException, InterruptedException {
    requireJdk();
    System.err.println("Starting HDFS, YARN and Oozie in " + folder.root() + " ...");
    // An earlier start may have been killed before its server was ready.
    Stopper.stopServer(folder);
    for (int attempt = 1; ; attempt++) {
      Installer.install(folder);
      Folder plain = withPlainPath();
      Ports ports = Ports.choose(folder);
      Settings.write(plain, ports, settings);
      Process server = ServerProcess.launch(plain);
      Optional<Running> running = await(server);
      if (running.isPresent()) {
        ports.remember(folder);
        warnOfMoves(ports);
        return running.get();
      }
      // A port that was free a moment ago can be taken before the server binds it.
      if (server.exitValue() != Folder.EXIT_PORT_BUSY || attempt == ATTEMPTS) {
        throw failure(server);
      }
    }
  }

  private static void requireJdk() {
    int found = Runtime.version().feature();
    if (found != JDK) {
      throw SandboxException.failed(
          "the sandbox needs JDK 17, and this is JDK "
              + found
              + ": Oozie's launcher installs a security manager, which later JDKs refuse",
          "JAVA_HOME=/path/to/jdk-17 howdah sandbox start");
    }
  }

  /** YARN writes paths unquoted into scripts and lists, so an awkward one goes behind a link. */
  private Folder withPlainPath() throws IOException {
    if (Shell.isPlain(folder.root())) {
      return folder;
    }
    Path link = Files.createTempDirectory("howdah-sandbox").resolve(Folder.LINK_NAME);
    return new Folder(Files.createSymbolicLink(link, folder.root()));
  }

  /** Returns empty if the server ends instead of getting ready. */
  private Optional<Running> await(Process server) throws IOException, InterruptedException {
    Thread abandon = new Thread(server::destroy);
    Runtime.getRuntime().addShutdownHook(abandon);
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!server.waitFor(100, TimeUnit.MILLISECONDS)) {
      Optional<Running> running = Running.in(folder);
      if (running.isPresent()) {
        Runtime.getRuntime().removeShutdownHook(abandon);
        return running;
      } else if (System.nanoTime() > deadline) {
        throw SandboxException.failed(
            "the sandbox was not ready after " + PATIENCE.toMinutes() + " minutes", seeLogs());
      }
    }
    return Optional.empty();
  }

  private SandboxException failure(Process server) throws IOException {
    String cause =
        Files.exists(folder.failure())
            ? Files.readString(folder.failure())
            : "its JVM ended with exit code " + server.exitValue();
    return SandboxException.failed("the sandbox did not start: " + cause, seeLogs());
  }

  private String seeLogs() {
    return "see " + folder.serverOutput() + " and the logs beside it";
  }

  private static void warnOfMoves(Ports ports) {
    for (String port : ports.lostToEarlierJobs()) {
      System.err.println(
          "Port "
              + port
              + " is busy, so the sandbox has moved. Its files and history are kept, but jobs"
              + " submitted before name the old port: submit or schedule them again.");
    }
  }

  private void describe(String state, Running running) {
    System.err.printf(
        """
        %s in %s
          Oozie  %s
          HDFS   %s
          YARN   %s
        It listens on loopback only, and trusts every local user: anyone with an account on this
        machine can read its data and run code as you.
        To use it: eval "$(howdah sandbox env --dir %s)"
        """,
        state,
        folder.root(),
        running.oozieUrl(),
        running.nameNode(),
        running.resourceManager(),
        Shell.quote(folder.root()));
  }
}
