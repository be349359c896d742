package io.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a run reads of an input that comes more often than the schedule runs. */
class EveryTest {
  private static final String HOURS = "{path: 'in/${date}/${hour}', every: hour}";

  @TempDir Path folder;
  private LocalProject project;

  @BeforeEach
  void open() {
    project = new LocalProject(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "Europe/Berlin, 2026-03-28, -1",
    "Europe/Berlin, 2026-03-29, 2",
    "Europe/Berlin, 2026-10-25, -1",
    "America/Santiago, 2026-09-06, 0",
    "America/St_Johns, 2026-03-08, 2",
    "Australia/Lord_Howe, 2026-10-04, -1"
  })
  void aDayIsEachOfItsHoursOnce(String zone, String day, int skipped) throws IOException {
    pipeline("every: day, zone: " + zone, HOURS);
    List<String> hours =
        IntStream.range(0, 24).filter(hour -> hour != skipped).mapToObj("%02d"::formatted).toList();
    for (String hour : hours) {
      project.deliver("in/" + day + "/" + hour, hour);
    }

    project.run("run", "--at", day).succeeded();

    assertThat(project.rows("out/" + day + "/0000")).isEqualTo(hours);
  }

  @Test
  void aMissingHourFailsTheRun() throws IOException {
    pipeline("every: day", HOURS);
    project.deliver("in/2026-03-01/00", "a");

    assertThat(project.run("run", "--at", "2026-03-01").exited(1).stderr())
        .contains("in/2026-03-01/01 does not exist");
  }

  @ParameterizedTest
  @CsvSource({
    "month, day, 0, 2026-02-01, 28",
    "month, day, -1..0, 2026-02-01, 59",
    "month, month, -1..0, 2026-02-01, 2",
    "week, day, 0, 2026-01-08, 7",
    "week, hour, 0, 2026-01-08, 7",
    "week, day, -2..-1, 2026-01-08, 7",
    "week, week, 0, 2026-01-08, 1"
  })
  void readsTheDaysOfAWindow(String schedule, String every, String window, String at, int days)
      throws IOException {
    pipeline(
        "every: " + schedule, "{path: 'in/${date}', every: " + every + ", window: " + window + "}");
    for (int day = 0; day < 62; day++) {
      String date = LocalDate.of(2026, 1, 1).plusDays(day).toString();
      project.deliver("in/" + date, date);
    }

    project.run("run", "--at", at).succeeded();

    assertThat(project.rows("out/" + at + "/0000")).hasSize(days).doesNotHaveDuplicates();
  }

  @Test
  void readsTheHoursOfSix() throws IOException {
    pipeline("every: 6 hours", HOURS);
    for (int hour = 11; hour <= 18; hour++) {
      project.deliver("in/2026-03-01/" + hour, "h" + hour);
    }

    project.run("run", "--at", "2026-03-01T12:00").succeeded();

    assertThat(project.rows("out/2026-03-01/1200"))
        .containsExactly("h12", "h13", "h14", "h15", "h16", "h17");
  }

  @ParameterizedTest
  @CsvSource({
    "day, ${date}/${hour}, hour",
    "day, ${date}/${hour}${minute}, 5 minutes",
    "week, ${date}, day",
    "month, ${year}/${month}/${day}, day",
    "6 hours, ${date}/${hour}, hour",
    "15 minutes, ${date}/${hour}${minute}, minute"
  })
  void aFinerPathMustStateIt(String schedule, String path, String all) throws IOException {
    pipeline("every: " + schedule, "'in/" + path + "'");

    assertThat(project.run("run", "--at", "2026-01-01").exited(2).stderr())
        .contains(
            "pipeline.yaml:3",
            "to read them all, add every: " + all + "\n",
            "to read only the first, add every: " + schedule + "\n");
  }

  @Test
  void itsOwnOutputNeedsNone() throws IOException {
    pipeline("every: week", "{path: 'out/${date}/${hour}${minute}', window: -1, columns: [id]}");

    project.run("run", "--at", "2026-01-01").succeeded();

    assertThat(project.rows("out/2026-01-01/0000")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "day, every: week, must be the schedule's own",
    "month, every: week, must be the schedule's own",
    "week, every: 7 hours, divide a day into equal parts",
    "day, every: minute, 5 minutes or more",
    "6 hours, every: 4 hours, divide it into equal parts",
    "day, every: 0 hours, no time at all",
    "day, 'every: hour, window: -2000..0', would read 48024 paths"
  })
  void refusesWhatItCannotHonour(String schedule, String options, String message)
      throws IOException {
    pipeline("every: " + schedule, "{path: 'in/${date}/${hour}', " + options + "}");

    assertThat(project.run("run", "--at", "2026-01-01").exited(2).stderr()).contains(message);
  }

  private void pipeline(String schedule, String input) throws IOException {
    project.write(
        "pipeline.yaml",
        "name: p\nschedule: {start: 2026-01-01, "
            + schedule
            + "}\ninputs: {e: "
            + input
            + "}\noutputs: {e: 'out/${date}/${hour}${minute}'}\n");
  }
}
