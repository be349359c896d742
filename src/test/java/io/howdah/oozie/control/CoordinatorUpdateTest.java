package io.howdah.oozie.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.period.Timetable;
import io.howdah.yaml.PipelineFile;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoordinatorUpdateTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          every: day, start: 2026-03-01, end: 2027-01-01, timeout: 1h | ''
          every: day, start: 2026-03-01, zone: UTC, at: "00:00"       | ''
          every: week, start: 2026-03-01                              | every
          every: day, start: 2026-03-02, zone: Europe/London          | zone start
          every: day, start: 2026-03-01, lag: 1                       | at or lag
          every: day, start: 2026-02-28, lag: 1                       | start
          """)
  void namesWhatOozieCannotChange(String edited, String keys) {
    assertThat(
            String.join(
                " ",
                CoordinatorUpdate.changedTimes(
                    timetable("every: day, start: 2026-03-01"), timetable(edited))))
        .isEqualTo(keys);
  }

  private static Timetable timetable(String schedule) {
    String text = "name: p\ninputs: {t: in}\noutputs: {t: out}\nschedule: {" + schedule + "}";
    return PipelineFile.parse(text, Path.of("p.yaml")).pipeline().boundary().timetable();
  }
}
