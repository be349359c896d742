package io.howdah.entry;

import static java.util.Collections.singletonList;

import io.howdah.error.PipelineException;
import io.howdah.job.HowdahProperties;
import io.howdah.plan.BoundaryProperties;
import io.howdah.plan.Stage;
import io.howdah.plan.StageProperties;
import io.howdah.run.OnShutdown;
import io.howdah.run.RunPlaces;
import io.howdah.run.StageRunner;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** The action for a stage that may take several jobs. They end when it is killed. */
public final class RunStage {
  private RunStage() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Configuration configuration = OozieAction.configuration();
    Map<String, String> properties = HowdahProperties.of(configuration);
    Stage stage = StageProperties.read(properties);
    RunPlaces places = new RunPlaces(configuration, BoundaryProperties.read(properties));
    StageRunner runner =
        new StageRunner(places, new ProgressPrinter(singletonList(stage), Terminal.on(System.out)));
    try (OnShutdown unused = new OnShutdown(runner::stop)) {
      runner.run(stage);
    } catch (PipelineException e) {
      throw OozieAction.withKind(e);
    }
  }
}
