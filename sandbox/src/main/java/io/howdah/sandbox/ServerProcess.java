package io.howdah.sandbox;

import io.howdah.sandbox.folder.Folder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Launches the server's JVM, apart from the terminal. */
final class ServerProcess {
  private static final Pattern OTHER_CLUSTERS = Pattern.compile("(HADOOP|YARN|MAPRED|OOZIE)_.*");

  private ServerProcess() {}

  static Process launch(Folder folder) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command(folder))
            .directory(folder.scratch().toFile())
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .redirectOutput(folder.serverOutput().toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(OTHER_CLUSTERS.asMatchPredicate());
    environment.put("JAVA_HOME", folder.jdk().toString());
    environment.put("HADOOP_CONF_DIR", folder.hadoopConf().toString());
    return builder.start();
  }

  private static List<String> command(Folder folder) {
    return List.of(
        hasSetsid() ? "setsid" : "nohup",
        folder.java().toString(),
        "-Xmx1g",
        "-XX:TieredStopAtLevel=1",
        "-XX:ReservedCodeCacheSize=128m",
        "-XX:+NeverActAsServerClassMachine",
        // For Guice, in YARN's web applications.
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "-javaagent:" + folder.sandboxJar(),
        "-Djava.net.preferIPv4Stack=true",
        "-Djava.io.tmpdir=" + folder.scratch(),
        "-Dlog4j.configuration=file:" + folder.serverLog4j(),
        "-Dderby.stream.error.file=" + folder.logs().resolve("derby.log"),
        "-Doozie.home.dir=" + folder.root(),
        "-Doozie.config.dir=" + folder.oozieConf(),
        "-Doozie.data.dir=" + folder.data(),
        "-Doozie.log.dir=" + folder.logs(),
        "-Doozie.instance.id=sandbox",
        "-cp",
        folder.oozieClassPath() + File.pathSeparator + folder.sandboxJar(),
        "io.howdah.sandbox.server.Server",
        folder.root().toString());
  }

  private static boolean hasSetsid() {
    return Stream.of("/usr/bin/setsid", "/bin/setsid").map(Path::of).anyMatch(Files::isExecutable);
  }
}
