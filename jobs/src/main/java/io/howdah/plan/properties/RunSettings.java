package io.howdah.plan.properties;

import io.howdah.error.PipelineException;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Dependency;
import io.howdah.step.Names;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What differs from one run of a pipeline to the next. */
public final class RunSettings {
  /** The folder at which relative paths start. */
  public static final String ROOT = "howdah.root";

  /** Names the run's staging folder and part files. */
  public static final String RUN = "howdah.run";

  /** Followed by a parameter's name. */
  public static final String PARAMETER = "howdah.param.";

  /** A period as {@code --at} names it. It wins over the nominal time. */
  public static final String PERIOD = "howdah.period";

  /** A coordinator action's nominal time, from which the period follows. */
  public static final String NOMINAL_TIME = "howdah.nominal-time";

  /** Whether a folder that the pipeline did not write is moved aside rather than refused. */
  public static final String ADOPT = "howdah.adopt";

  /** Whether the period's missing inputs count as empty. */
  public static final String EMPTY = "howdah.empty";

  /** The folder that holds staging folders, instead of {@link Boundary#workFolder}. */
  public static final String STAGING = "howdah.staging";

  /** Whether another pipeline of the bundle waits for this one's marks. */
  public static final String AWAITED = "howdah.awaited";

  private final PropertyTree root;
  private final Boundary boundary;

  public RunSettings(Map<String, String> properties, Boundary boundary) {
    root = PropertyTree.over(properties);
    this.boundary = boundary;
  }

  /** Null leaves it to the file system's working directory. */
  public @Nullable String root() {
    return root.at("root").textOrNull();
  }

  public String runId() {
    return Names.stage(root.at("run").scalar()).text();
  }

  /** Null when the pipeline has no schedule. */
  public @Nullable Period period() {
    Timetable timetable = boundary.timetable();
    if (timetable == null) {
      return null;
    }
    if (root.at("period").isSet()) {
      return timetable.at(root.at("period").text());
    }
    if (root.at("nominal-time").isSet()) {
      return timetable.atNominalTime(root.at("nominal-time").text());
    }
    throw new PipelineException(
        boundary.name()
            + " has a schedule, so a run needs a period.\n  fix: add --at "
            + timetable.first());
  }

  /** The parameters, and the period's variables if there is one. */
  public Map<String, String> variables() {
    Map<String, String> variables = parameters();
    Period period = period();
    if (period != null) {
      variables.putAll(period.variables());
    }
    return variables;
  }

  public Map<String, String> parameters() {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (String name : root.at("param").children()) {
      PropertyTree parameter = root.at("param").at(name);
      parameters.put(name, parameter.isSet() ? parameter.text() : "");
    }
    return parameters;
  }

  /** What the pipeline reads of the others in its bundle. */
  public List<Dependency> bundle() {
    return BundleProperties.read(root);
  }

  public boolean startedByCoordinator() {
    return root.at("nominal-time").isSet();
  }

  /** The coordinator's own, from which a period's may differ on the day of a clock change. */
  public @Nullable Instant nominalTime() {
    return startedByCoordinator() && !root.at("period").isSet()
        ? OffsetDateTime.parse(root.at("nominal-time").text()).toInstant()
        : null;
  }

  public boolean awaited() {
    return root.at("awaited").flag();
  }

  public boolean adopt() {
    return root.at("adopt").flag();
  }

  /** Whether the plan is rewritten, rather than run and counted as it is written. */
  public boolean optimize() {
    return !root.at("optimize").isSet() || root.at("optimize").flag();
  }

  public boolean empty() {
    return root.at("empty").flag();
  }

  public String workFolder() {
    return root.at("staging").isSet() ? root.at("staging").text() : boundary.workFolder();
  }
}
