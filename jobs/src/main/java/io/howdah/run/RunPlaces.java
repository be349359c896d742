package io.howdah.run;

import io.howdah.job.HowdahProperties;
import io.howdah.job.Staging;
import io.howdah.period.Period;
import io.howdah.plan.Plan;
import io.howdah.plan.RunSettings;
import io.howdah.publish.Destination;
import io.howdah.publish.Publisher;
import io.howdah.publish.Workspace;
import io.howdah.step.Boundary;
import io.howdah.step.Input;
import io.howdah.step.Output;
import io.howdah.step.PathTemplate;
import io.howdah.table.PathResolver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Where one run reads, stages and publishes, as its configuration says. */
public final class RunPlaces {
  private final Configuration configuration;
  private final Boundary boundary;
  private final RunSettings settings;
  private final PathResolver paths;
  private final Workspace workspace;
  private final Staging staging;

  public RunPlaces(Configuration configuration, Boundary boundary) throws IOException {
    this.configuration = configuration;
    this.boundary = boundary;
    settings = new RunSettings(HowdahProperties.of(configuration), boundary);
    paths = new PathResolver(configuration, boundary, settings);
    Period period = settings.period();
    workspace =
        new Workspace(
            configuration,
            paths.workFolder(),
            boundary.name(),
            period == null ? null : period.name(),
            settings.runId());
    staging = new Staging(configuration, workspace.staging(), boundary);
  }

  public Configuration configuration() {
    return configuration;
  }

  public RunSettings settings() {
    return settings;
  }

  public PathResolver paths() {
    return paths;
  }

  public Workspace workspace() {
    return workspace;
  }

  public Staging staging() {
    return staging;
  }

  Destination destination(Output output) throws IOException {
    return destination(output.name(), output.path());
  }

  /** Null when the input's rejects go into the outputs. */
  @Nullable Destination rejectsDestination(Input input) throws IOException {
    PathTemplate path = input.rejectsPath();
    return path == null ? null : destination("rejects of " + input.name(), path);
  }

  Publisher publisher(Plan plan) throws IOException {
    List<Destination> destinations = new ArrayList<>();
    for (Output output : boundary.outputs().values()) {
      destinations.add(destination(output));
    }
    for (Input input : plan.inputsRead()) {
      Destination rejects = rejectsDestination(input);
      if (rejects != null) {
        destinations.add(rejects);
      }
    }
    return new Publisher(workspace, destinations, settings.adopt());
  }

  private Destination destination(String name, PathTemplate path) throws IOException {
    return new Destination(name, paths.folder(path), path.dated());
  }
}
