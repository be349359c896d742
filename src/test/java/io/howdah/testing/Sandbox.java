package io.howdah.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.oozie.client.OozieClient;
import org.jspecify.annotations.Nullable;

/**
 * A running sandbox. Integration tests share one:
 *
 * <pre>{@code private static final Sandbox SANDBOX = Sandbox.shared();}</pre>
 *
 * <p>It starts on first use and stops with the tests' JVM, unless {@code HOWDAH_TEST_SANDBOX} names
 * the folder of one that is running already. Tests keep apart by their names and HDFS paths.
 */
public final class Sandbox implements AutoCloseable {
  private static final Pattern OOZIE_URL = Pattern.compile("export OOZIE_URL='(.*)'");

  private static @Nullable Sandbox shared;

  private final Path folder;
  private final String oozieUrl;

  private Sandbox(Path folder) {
    this.folder = folder;
    Matcher url = OOZIE_URL.matcher(command(folder, "env").stdout());
    assertThat(url.find()).as("sandbox env prints OOZIE_URL").isTrue();
    this.oozieUrl = url.group(1);
  }

  public static synchronized Sandbox shared() {
    if (shared == null) {
      String running = System.getenv("HOWDAH_TEST_SANDBOX");
      shared = running == null ? startShared() : new Sandbox(Path.of(running));
    }
    return shared;
  }

  /** Starts one apart from the shared one, for the caller to close. Settings are key=value. */
  public static Sandbox start(Path folder, String... settings) {
    return start(folder, Map.of(), settings);
  }

  /** The same, with more variables in the server's environment. */
  public static Sandbox start(Path folder, Map<String, String> environment, String... settings) {
    Stream<String> options = Stream.of(settings).map(setting -> "-D" + setting);
    command(folder, environment, Stream.concat(Stream.of("start"), options).toArray(String[]::new));
    return new Sandbox(folder);
  }

  private static Sandbox startShared() {
    try {
      Path folder = Files.createTempDirectory(Howdah.CHECKOUT.resolve("src/target"), "sandbox");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> command(folder, "stop")));
      return start(folder, "oozie.email.smtp.port=" + freePort());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static Howdah.Result command(Path folder, String... words) {
    return command(folder, Map.of(), words);
  }

  private static Howdah.Result command(
      Path folder, Map<String, String> environment, String... words) {
    return Howdah.in(Howdah.CHECKOUT)
        .with(environment)
        .with("HOWDAH_SANDBOX_DIR", folder.toString())
        .run(Stream.concat(Stream.of("sandbox"), Stream.of(words)).toArray(String[]::new))
        .succeeded();
  }

  public Path folder() {
    return folder;
  }

  /** What {@code howdah sandbox env} exports. */
  public Map<String, String> environment() {
    return Map.of(
        "OOZIE_URL", oozieUrl,
        "HADOOP_CONF_DIR", folder.resolve("conf/hadoop").toString(),
        "HOWDAH_SANDBOX_DIR", folder.toString());
  }

  /** Runs commands in that folder, against this sandbox. */
  public Howdah howdah(Path workingFolder) {
    return Howdah.in(workingFolder).with(environment());
  }

  /** A fresh copy of what a client finds in {@code HADOOP_CONF_DIR}. */
  public Configuration configuration() {
    Configuration conf = new JobConf();
    for (String site : List.of("core", "hdfs", "yarn", "mapred")) {
      conf.addResource(file("conf/hadoop/" + site + "-site.xml"));
    }
    return conf;
  }

  /** Its HDFS. Do not close it: Hadoop shares it between callers. */
  public FileSystem fileSystem() throws IOException {
    return FileSystem.get(configuration());
  }

  public OozieClient oozie() {
    return new OozieClient(oozieUrl);
  }

  /** Such as {@code hdfs://localhost:18020}. */
  public String nameNode() {
    return configuration().get("fs.defaultFS");
  }

  /** Such as {@code localhost:18032}. */
  public String resourceManager() {
    return configuration().get("yarn.resourcemanager.address");
  }

  /** The loopback port to which Oozie sends email. A test that expects any listens there. */
  public int smtpPort() {
    Configuration oozieSite = new Configuration(false);
    oozieSite.addResource(file("conf/oozie/oozie-site.xml"));
    return Integer.parseInt(oozieSite.get("oozie.email.smtp.port"));
  }

  private org.apache.hadoop.fs.Path file(String name) {
    return new org.apache.hadoop.fs.Path(folder.resolve(name).toUri());
  }

  @Override
  public void close() {
    command(folder, "stop");
  }
}
