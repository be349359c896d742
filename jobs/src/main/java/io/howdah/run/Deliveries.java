package io.howdah.run;

import io.howdah.error.RunException;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import io.howdah.plan.Plan;
import io.howdah.plan.RunSettings;
import io.howdah.publish.Lineage;
import io.howdah.step.Dependency;
import io.howdah.step.Input;
import io.howdah.step.ScheduledInput;
import io.howdah.step.Wait;
import io.howdah.table.InputFiles;
import io.howdah.table.InputPath;
import io.howdah.table.PathResolver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Looks at what a coordinator would wait for, on behalf of a run that does not wait. */
public final class Deliveries {
  private final Configuration configuration;
  private final PathResolver paths;
  private final List<ScheduledInput> inputs = new ArrayList<>();

  /** A pipeline with no schedule has nothing to look at. */
  public Deliveries(Configuration configuration, Plan plan, RunSettings settings)
      throws IOException {
    this.configuration = configuration;
    paths = new PathResolver(configuration, plan.boundary(), settings);
    Timetable timetable = plan.boundary().timetable();
    if (timetable != null) {
      Lineage own = new Lineage(plan.boundary(), paths.root(), settings.parameters());
      List<Dependency> dependencies = new ArrayList<>(own.on(own));
      dependencies.addAll(settings.bundle());
      for (Input input : plan.inputsRead()) {
        inputs.add(new ScheduledInput(input, timetable, dependencies));
      }
    }
  }

  void checkEvery() {
    inputs.forEach(ScheduledInput::checkEvery);
  }

  /** Refuses a period in which something that has not come cannot be taken as empty. */
  public void checkMissingAreEmpty(Period period) throws IOException {
    for (ScheduledInput input : inputs) {
      for (Wait wait : input.waits()) {
        for (Map.Entry<Period, Boolean> part : wait.series().parts(period).entrySet()) {
          if (part.getValue()) {
            checkMissingIsEmpty(wait, part.getKey());
          }
        }
      }
    }
  }

  private void checkMissingIsEmpty(Wait wait, Period part) throws IOException {
    Dependency output = wait.dependency();
    if (output == null) {
      checkFlagged(wait, part);
      return;
    }
    Path folder = paths.folder(output.output(), part);
    if (output.output().dated() && output.timetable().runs(part) && !exists(folder)) {
      throw new RunException(
          "input "
              + wait.input().name()
              + ": "
              + PathResolver.shown(folder)
              + " is missing, and cannot be taken as empty: "
              + output.writer()
              + " has yet to publish it\n  fix: first howdah rerun "
              + output.writer()
              + " --at "
              + output.timetable().holding(part.start())
              + ", with --empty if that period's input will never come");
    }
  }

  private void checkFlagged(Wait wait, Period part) throws IOException {
    String flagName = wait.input().doneFlag();
    if (flagName == null) {
      return;
    }
    InputPath folder = paths.inputPath(wait.series().path(), part);
    Path flag = new Path(paths.folder(wait.series().path(), part), PathResolver.parse(flagName));
    if (!exists(flag) && !InputFiles.present(configuration, folder).isEmpty()) {
      throw new RunException(
          "input "
              + wait.input().name()
              + ": "
              + folder
              + " has files but no "
              + flagName
              + ", so they may be only a part of it"
              + "\n  fix: if they are complete, create "
              + PathResolver.shown(flag)
              + "\n  fix: otherwise wait for the rest, or move them away");
    }
  }

  private boolean exists(Path path) throws IOException {
    return path.getFileSystem(configuration).exists(path);
  }
}
