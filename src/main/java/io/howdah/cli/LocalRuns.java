package io.howdah.cli;

import io.howdah.command.Flags;
import io.howdah.command.Invocation;
import io.howdah.fs.PlainLocalFileSystem;
import io.howdah.job.stage.JobJars;
import io.howdah.job.strategy.Reducers;
import io.howdah.pipeline.Boundary;
import io.howdah.plan.properties.PropertyText;
import io.howdah.plan.properties.RunSettings;
import io.howdah.run.WithoutDefaults;
import io.howdah.single.Foreground;
import io.howdah.table.PathResolver;
import io.howdah.yaml.PipelineFile;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Options;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's configuration for work on this machine, and the options that say what a run is about.
 */
final class LocalRuns {
  private LocalRuns() {}

  static Options options() {
    return new Options()
        .addOption(Flags.parameter())
        .addOption(Flags.parameterFile())
        .addOption(
            Flags.valued(
                "root", "DIR", "Where relative paths start; by default the pipeline's folder"))
        .addOption(Flags.valued("at", "PERIOD", "The period, for a pipeline with a schedule"));
  }

  /**
   * Plain paths are local, and jobs run here, but {@code hdfs://} paths reach the user's cluster.
   */
  static Configuration configuration() {
    Configuration configuration = SiteFiles.ofFileSystems();
    // Opening the first file system logs the user in, for which Hadoop makes a configuration.
    try (WithoutDefaults unused = WithoutDefaults.all()) {
      keepHere(configuration);
    }
    return configuration;
  }

  private static void keepHere(Configuration configuration) {
    configuration.set(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS);
    configuration.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    PlainLocalFileSystem.install(configuration);
  }

  /** The configuration of a run of the file, as the invocation's {@link #options} describe it. */
  static Configuration configuration(PipelineFile file, Invocation invocation) throws IOException {
    Configuration configuration = configuration();
    Map<String, String> parameters = parameters(file, invocation);
    Reducers.translated(file.hadoop(parameters)).forEach(configuration::set);
    // The file may name the cluster that it is compiled for.
    keepHere(configuration);
    JobJars.set(configuration, file.jars());
    String root = invocation.root();
    configuration.set(
        RunSettings.ROOT, PropertyText.encode(root == null ? file.folder().toString() : root));
    String period = periodGiven(invocation, file);
    if (period != null) {
      configuration.set(RunSettings.PERIOD, PropertyText.encode(period));
    }

    Foreground.applyOptions(invocation, parameters, configuration);
    Boundary boundary = file.pipeline().boundary();
    if (!boundary.tables().isEmpty()
        || (root != null && isRemote(root))
        || boundary.paths().stream().anyMatch(path -> isRemote(path.fillKnown(parameters)))) {
      useTicket(configuration);
    }
    return configuration;
  }

  /** The value of each of the file's parameters. */
  static Map<String, String> parameters(PipelineFile file, Invocation invocation) {
    return file.pipeline().parametersWith(Requests.parameters(List.of(file), invocation));
  }

  private static boolean isRemote(String path) {
    return path.matches("(?s)(?!file:)[A-Za-z][A-Za-z0-9+.-]*:/.*");
  }

  /**
   * Only for work that reaches the cluster: with Kerberos on, Hadoop's local shuffle needs its
   * native library.
   */
  private static void useTicket(Configuration configuration) throws IOException {
    if (SecurityUtil.getAuthenticationMethod(configuration)
        == UserGroupInformation.AuthenticationMethod.KERBEROS) {
      SecurityUtil.setConfiguration(configuration);
      UserGroupInformation.setConfiguration(configuration);
      // Opening the local file system has logged the user in already, without a ticket.
      UserGroupInformation.loginUserFromSubject(null);
      PlainLocalFileSystem.install(configuration);
      // Hadoop asks for a renewer of tokens even where a job needs none.
      configuration.setIfUnset(YarnConfiguration.RM_PRINCIPAL, System.getProperty("user.name"));
    }
  }

  /** The value of {@code --at}, which only a pipeline with a schedule takes. */
  static @Nullable String periodGiven(Invocation invocation, PipelineFile file) {
    String period = invocation.value("at");
    if (period != null && file.pipeline().boundary().timetable() == null) {
      throw invocation.wrong("--at names a period, but " + file.name() + " has no schedule.");
    }
    return period;
  }

  /** A folder to read: on this machine if it is there, and otherwise on the user's cluster. */
  static Path locate(String folder, Configuration configuration) throws IOException {
    Path path = PathResolver.parse(folder);
    URI cluster = FileSystem.getDefaultUri(SiteFiles.ofFileSystems());
    boolean here = path.toUri().getScheme() == null && new File(folder).exists();
    if (!here && isRemote(onCluster(path.toUri(), cluster).toString())) {
      useTicket(configuration);
    }
    FileSystem fileSystem =
        here
            ? FileSystem.getLocal(configuration)
            : FileSystem.get(onCluster(path.toUri(), cluster), configuration);
    return fileSystem.makeQualified(path);
  }

  private static URI onCluster(URI uri, URI cluster) {
    boolean bare =
        uri.getScheme() == null
            || (uri.getAuthority() == null && uri.getScheme().equals(cluster.getScheme()));
    return bare ? cluster : uri;
  }
}
