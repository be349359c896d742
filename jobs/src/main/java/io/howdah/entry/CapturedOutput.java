package io.howdah.entry;

import io.howdah.period.Period;
import io.howdah.pipeline.Output;
import io.howdah.plan.properties.RunSettings;
import io.howdah.run.Run;
import io.howdah.run.RunPlaces;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Properties;

/** Tells Oozie what a run published, for the user's own workflow that follows it. */
public final class CapturedOutput {
  /** Set to true in an action that has {@code <capture-output/>}. */
  public static final String WANTED = "howdah.capture-output";

  /** Followed by an output's name. */
  public static final String OUTPUT = "howdah.output.";

  private CapturedOutput() {}

  /** Reports the parameters, the period with its variables, and the outputs' full paths. */
  static void write(Run run) throws IOException {
    RunPlaces places = run.places();
    if (!places.configuration().getBoolean(WANTED, false)) {
      return;
    }
    Map<String, String> values = places.settings().variables();
    Period period = places.settings().period();
    if (period != null) {
      values.put(RunSettings.PERIOD, period.name());
    }
    for (Output output : run.plan().boundary().outputs().values()) {
      values.put(OUTPUT + output.name(), places.paths().folder(output.path()).toString());
    }
    Properties captured = new Properties();
    values.forEach((name, value) -> captured.setProperty(name, asXmlText(value)));
    try (OutputStream out =
        new FileOutputStream(System.getProperty("oozie.action.output.properties"))) {
      captured.store(out, null);
    }
  }

  /** Oozie pastes a captured value into the next action's XML as it stands. */
  private static String asXmlText(String value) {
    return value
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("[\\p{Cntrl}&&[^\t\n]]", "\ufffd");
  }
}
