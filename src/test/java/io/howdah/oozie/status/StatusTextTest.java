package io.howdah.oozie.status;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.error.RunException;
import io.howdah.oozie.lookup.RunState;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatusTextTest {
  private static final Instant NOW = Instant.parse("2026-03-04T07:00:00Z");

  @Test
  void showsATableAndThenWhatEachRunInTroubleNeeds() {
    Status.Work work =
        new Status.Work(
            "v1", Instant.parse("2026-03-01T05:00:00Z"), Duration.ofSeconds(75), List.of());
    List<Status.Line> lines =
        List.of(
            new Status.Line(
                "p",
                "2026-03-01",
                RunState.SUCCEEDED,
                "1-W",
                work,
                null,
                null,
                List.of(new InputChange("/in/late", InputChange.Kind.ADDED))),
            new Status.Line(
                "p",
                "2026-03-02",
                RunState.FAILED,
                "2-W",
                work,
                null,
                new Diagnosis("clean", new RunException("Bad row.\n  fix: mend it")),
                List.of()),
            waiting("2026-03-04", NOW.minusSeconds(7200)),
            waiting("2026-03-05", NOW.plusSeconds(600)));
    Status status =
        new Status(List.of(new Status.Schedule("p", "0-C", "RUNNING", "v1")), lines, 3, true);

    assertThat(new StatusText(status, NOW, ZoneId.of("Europe/Berlin")))
        .hasToString(
            """
            p: RUNNING, version v1, coordinator 0-C

            run           state      started             took  id
            p 2026-03-01  SUCCEEDED  2026-03-01 06:00  1m 15s  1-W    inputs have changed
            p 2026-03-02  FAILED     2026-03-01 06:00  1m 15s  2-W    at clean
            p 2026-03-04  WAITING                              0-C@4  10h 0m left
            p 2026-03-05  WAITING                              0-C@4  due in 10m 0s
            --all shows 3 earlier runs too.

            p 2026-03-01 was published before these inputs changed:
              added /in/late
              to take them in: howdah rerun p --at 2026-03-01

            p 2026-03-02 failed at clean:
              Bad row.
                fix: mend it
              to run it again: howdah rerun p --at 2026-03-02

            p 2026-03-04 waits for
              /in/2026-03-04/_SUCCESS
            """);
  }

  private static Status.Line waiting(String period, Instant due) {
    Status.Waiting waiting =
        new Status.Waiting(
            due, due.plus(Duration.ofHours(12)), List.of("/in/" + period + "/_SUCCESS"), false);
    return new Status.Line("p", period, RunState.WAITING, "0-C@4", null, waiting, null, List.of());
  }
}
