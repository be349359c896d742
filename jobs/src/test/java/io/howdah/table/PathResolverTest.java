package io.howdah.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import io.howdah.fs.HadoopPaths;
import io.howdah.fs.InputPath;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.period.Timetable;
import io.howdah.pipeline.Boundary;
import io.howdah.pipeline.Input;
import io.howdah.pipeline.Output;
import io.howdah.pipeline.PathTemplate;
import io.howdah.plan.properties.PropertyText;
import io.howdah.plan.properties.RunSettings;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathResolverTest {
  private final Map<String, String> properties = new HashMap<>(Map.of(RunSettings.ROOT, "/root"));

  @ParameterizedTest
  @CsvSource({
    "out/a, /root/out/a",
    "./out//a/, /root/out/a",
    "../out, /out",
    "//elsewhere/out, /elsewhere/out",
    "file:/elsewhere, /elsewhere",
    "a:b, /root/a:b",
    "50% #1?, /root/50% #1?"
  })
  void aRelativePathStartsAtTheRoot(String given, String resolved) throws IOException {
    assertThat(
            HadoopPaths.shown(
                resolver(input("path", "in"), null).folder(new PathTemplate(Scalar.of(given)))))
        .isEqualTo(resolved);
  }

  @Test
  void onlyThePipelinesOwnTextIsAGlob() throws IOException {
    properties.put(RunSettings.ROOT, "/root[1]");
    properties.put(RunSettings.PARAMETER + "p", "a*");
    Input input = input("path", "${p}/*.csv");

    InputPath path = resolver(input, null).inputPaths(input, null).get(0);

    assertThat(path.glob().toUri().getPath()).isEqualTo("/root\\[1\\]/a\\*/*.csv");
    assertThat(path).hasToString("/root[1]/a*/*.csv");
  }

  @Test
  void anEmptyParameterIsRefusedRatherThanNamingTheParentFolder() {
    properties.put(RunSettings.PARAMETER + "p", PropertyText.encode(""));

    assertThatThrownBy(
            () ->
                resolver(input("path", "in"), null).folder(new PathTemplate(Scalar.of("out/${p}"))))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("fix: -p p=VALUE");
  }

  @Test
  void aWindowsPeriodsMayBeAbsentOnlyBeforeTheStart() throws IOException {
    Timetable daily = new Timetable(Options.of("schedule", "every", "day", "start", "2026-03-01"));
    Input input = input("path", "in/${date}", "window", "-2..0");

    List<InputPath> paths = resolver(input, daily).inputPaths(input, daily.at("2026-03-02"));

    assertThat(paths)
        .map(InputPath::toString)
        .containsExactly("/root/in/2026-02-28", "/root/in/2026-03-01", "/root/in/2026-03-02");
    assertThat(paths).map(InputPath::mayBeAbsent).containsExactly(true, false, false);
  }

  @Test
  void workIsStagedAboveAnyVariable() throws IOException {
    assertThat(HadoopPaths.shown(resolver(input("path", "in"), null).workFolder()))
        .isEqualTo("/root/out/.howdah");
  }

  private static Input input(String... options) {
    return new Input(Scalar.of("in"), Options.of("input", options));
  }

  private PathResolver resolver(Input input, @Nullable Timetable timetable) throws IOException {
    Output output = new Output(Scalar.of("in"), Options.of("output", "path", "out/${p}/rows"));
    Boundary boundary = new Boundary(Scalar.of("test"), List.of(input), List.of(output), timetable);
    return new PathResolver(new Configuration(), boundary, new RunSettings(properties, boundary));
  }
}
