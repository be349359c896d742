package io.howdah.schedule;

import static java.util.Objects.requireNonNull;

import io.howdah.period.LatestPeriod;
import io.howdah.period.Timetable;
import io.howdah.pipeline.PathTemplate;
import io.howdah.publish.Lineage;

/**
 * That a pipeline reads whatever another published last, and so waits for that one's marks.
 *
 * @param path one of the reader's that does so
 * @param heldBack see {@link LatestPeriod}
 */
public record LatestRead(Lineage reader, Lineage writer, PathTemplate path, int heldBack) {
  public LatestPeriod period() {
    return new LatestPeriod(timetableOf(writer), timetableOf(reader), heldBack);
  }

  LatestRead heldBackBy(int marks) {
    return new LatestRead(reader, writer, path, marks);
  }

  static Timetable timetableOf(Lineage pipeline) {
    return requireNonNull(pipeline.boundary().timetable());
  }
}
