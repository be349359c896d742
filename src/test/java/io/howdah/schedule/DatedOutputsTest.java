package io.howdah.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.pipeline.Boundary;
import io.howdah.publish.Lineage;
import io.howdah.table.PathResolver;
import io.howdah.yaml.PipelineFile;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatedOutputsTest {
  @ParameterizedTest
  @CsvSource({
    "hour, out/${date}, 2026-03-01T00:00 and 2026-03-01T01:00, add ${hour}",
    "30 minutes, out/${date}/${hour}, 2026-03-01T00:00 and 2026-03-01T00:30, add ${minute}",
    "day, out/${month}/${day}, 2026-03-01 and 2027-03-01, add ${year}",
    "week, out/${year}/${month}, 2026-03-01 and 2026-03-08, add ${day}",
    "month, out/${year}, 2026-03-01 and 2026-04-01, add ${month}"
  })
  void refusesPeriodsThatShareAPath(String every, String output, String periods, String fix) {
    assertThatThrownBy(() -> boundary("every: " + every, "in", output))
        .hasMessageContaining(periods)
        .hasMessageContaining(fix);
  }

  @ParameterizedTest
  @CsvSource({
    "every: month, in/${date}, out/${year}${month}, false",
    "'every: day, end: 2026-04-01', in/${date}, out/${day}, false",
    "every: 90 minutes, in, out/${date}/${hour}, false",
    "every: day, out-old/${date}, out/${date}, false",
    "every: day, in/${date}, latest, true",
    "every: day, 'out/{a,b}/${date}', out/a/${date}, true",
    "every: day, 'out/{b,c}/${date}', out/a/${date}, false",
    "every: day, out/${p}/${date}, out/a/${date}, true",
    "every: day, out/b/${date}, out/${p}/${date}, false",
    "every: day, /r/out/${date}, out/${date}, true",
    "every: day, out/${year}-${month}-15, out/${date}, true",
    "every: hour, out/${date}, out/${date}/${hour}, true",
    "every: day, ./out/${year}-${month}-${day}/part-*, out/${date}/, true"
  })
  void knowsWhenTheOrderOfPeriodsMatters(
      String schedule, String input, String output, boolean matters) {
    assertThat(
            DatedOutputs.periodsDependOnEachOther(
                new Lineage(
                    boundary(schedule, input, output), PathResolver.parse("/r"), Map.of("p", "a"))))
        .isEqualTo(matters);
  }

  private static Boundary boundary(String schedule, String input, String output) {
    String text =
        "schedule: {start: 2026-03-01, "
            + schedule
            + "}\nparams: {p: a}\ninputs:\n  a: "
            + input
            + "\noutputs:\n  a: "
            + output;
    return PipelineFile.parse(text, Path.of("p.yaml")).pipeline().boundary();
  }
}
