package io.howdah.oozie.deploy;

import io.howdah.error.Hints;
import io.howdah.error.PipelineException;
import io.howdah.oozie.client.Cluster;
import io.howdah.plan.Planner;
import io.howdah.yaml.PipelineFile;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Tells apart pipelines that are only named after their files: by tables, as publishing does. */
public final class Namesakes {
  private Namesakes() {}

  /**
   * Refuses to let the file take the place of another pipeline of its name.
   *
   * @param place what the existing one has that would be replaced, such as "schedule"
   */
  public static void refuseToReplace(
      Cluster cluster, PipelineFile file, Submission existing, String place) throws IOException {
    if (!file.pipeline().boundary().namedAfterFile()) {
      return;
    }
    Optional<Set<String>> tables =
        Definition.of(cluster, existing).map(definition -> definition.plan().tables());
    if (tables.isPresent() && !tables.get().equals(Planner.plan(file.pipeline()).tables())) {
      throw new PipelineException(
          file.file()
              + " has no name, and would replace the "
              + place
              + " of a pipeline called "
              + file.name()
              + " with other tables, "
              + Hints.list(tables.get())
              + ".\n  fix: if that is another pipeline, give this one a name: of its own"
              + "\n  fix: if it is this pipeline before an edit, add the line name: "
              + file.name());
    }
  }
}
