package io.howdah.oozie.deploy;

import io.howdah.format.Library;
import io.howdah.oozie.compile.CompileSettings;
import io.howdah.oozie.compile.Libraries;
import io.howdah.yaml.PipelineFile;
import java.util.List;
import java.util.Set;

/**
 * What the user asks a cluster to run.
 *
 * @param jars what goes into the application's {@code lib}
 * @param adopt whether to move aside an output folder that the pipeline did not write
 */
public record Request(
    List<PipelineFile> pipelines,
    CompileSettings settings,
    List<java.nio.file.Path> jars,
    boolean adopt) {

  public Request with(Set<Library> libraries) {
    return new Request(pipelines, settings, Libraries.with(jars, libraries), adopt);
  }
}
