package io.howdah.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.cli.Main;
import io.howdah.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** How a command that ran in this JVM ended. */
record Outcome(int exit, String out, String err) {
  static {
    Logger.getRootLogger().setLevel(Level.OFF);
  }

  static Outcome of(Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            Stream.of(words).map(String::valueOf).toList(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8));
    return new Outcome(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Saves the pipeline in the folder, and runs it for its report. */
  static Outcome ofRun(Path folder, String pipeline, Tuning tuning) throws IOException {
    Path file = Files.writeString(folder.resolve("pipeline.yaml"), pipeline);
    return of(Stream.concat(Stream.of("run", file, "--json"), tuning.words()).toArray());
  }

  Outcome succeeded() {
    return exited(0);
  }

  Outcome exited(int expected) {
    assertThat(exit).as("exit status after%n%s", err).isEqualTo(expected);
    return this;
  }

  /** What was printed from {@code error:} on. */
  String error(int expectedExit) {
    assertThat(exited(expectedExit).err).contains("error: ").doesNotContain("\tat ", "Exception");
    return err.substring(err.indexOf("error: "));
  }

  Json json() throws IOException {
    return Json.parse(succeeded().out);
  }

  Json stage(String name) throws IOException {
    return json().objects("stages").stream()
        .filter(stage -> stage.text("name").equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The counts other than zero, by step id or by {@code input NAME}. */
  Map<String, Map<String, Long>> counts() throws IOException {
    Map<String, Map<String, Long>> counts = new TreeMap<>();
    Json inputs = json().object("inputs");
    inputs.keys().forEach(name -> counts.put("input " + name, countsIn(inputs.object(name))));
    json().objects("steps").forEach(step -> counts.put(step.text("id"), countsIn(step)));
    return counts;
  }

  private static Map<String, Long> countsIn(Json subject) {
    Json counts = subject.object("counts");
    Map<String, Long> byMeasure = new TreeMap<>();
    counts.keys().forEach(measure -> byMeasure.put(measure, counts.number(measure)));
    byMeasure.values().removeIf(count -> count == 0);
    return byMeasure;
  }
}
