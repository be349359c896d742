package io.howdah.compile;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a command line adds to the pipelines. Values are plain text, and null leaves the default.
 *
 * @param hadoop properties that join, and win over, each pipeline's own under {@code hadoop}
 * @param parameters values for parameters, each of which some pipeline must have
 * @param root an absolute path or a URI; by default {@code /user/<user>/<name>}
 * @param queue the YARN queue of every job and launcher
 * @param nameNode as in {@code hdfs://host:8020}; by default the sandbox's
 * @param resourceManager as in {@code host:8032}; by default the sandbox's
 */
public record CompileSettings(
    Map<String, String> hadoop,
    Map<String, String> parameters,
    @Nullable String root,
    @Nullable String queue,
    @Nullable String nameNode,
    @Nullable String resourceManager) {

  public static final CompileSettings DEFAULTS =
      new CompileSettings(Map.of(), Map.of(), null, null, null, null);

  public CompileSettings {
    if (root != null && !Locations.isAbsolute(root)) {
      throw new PipelineException(
          "The root "
              + Hints.quote(root)
              + " is relative, and a cluster has no current folder."
              + "\n  fix: give --root an absolute path or a URI, such as /user/me/data");
    }
    if (queue != null) {
      HadoopProperties.checkQueue(queue);
    }
  }
}
