package io.howdah.pipeline;

import io.howdah.period.Frequency;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The instances of a path that one run takes: one for each part of each period in a window. */
public final class Series {
  private final PathTemplate path;
  private final Timetable timetable;
  private final Window window;
  private final Frequency every;

  Series(PathTemplate path, Timetable timetable, Window window, Frequency every) {
    this.path = path;
    this.timetable = timetable;
    this.window = path.dated() ? window : Window.OWN;
    this.every = path.dated() ? every : timetable.frequency();
  }

  public PathTemplate path() {
    return path;
  }

  public Window window() {
    return window;
  }

  /** The length of a part: the schedule's own frequency, or one that divides it. */
  public Frequency every() {
    return every;
  }

  /**
   * The parts of a run, oldest first, each with whether it is due. One before the schedule's start
   * is not, nor is an hour that a clock change skips: those are read only if they exist.
   */
  public Map<Period, Boolean> parts(Period run) {
    Map<Period, Boolean> parts = new LinkedHashMap<>();
    for (int offset = window.first(); offset <= window.last(); offset++) {
      Period period = timetable.plus(run, offset);
      boolean early = window != Window.OWN && timetable.isBeforeStart(period);
      for (Period part : timetable.parts(period, every)) {
        parts.put(part, !early && !timetable.skips(part.start(), every));
      }
    }
    return parts;
  }

  /** The start of a run's last part. */
  public LocalDateTime lastStart(Period run) {
    return every.plus(timetable.plus(run, window.last() + 1).start(), -1);
  }

  /** Those that must have come before the run. */
  public List<Period> due(Period run) {
    Map<Period, Boolean> parts = parts(run);
    parts.values().removeIf(due -> !due);
    return new ArrayList<>(parts.keySet());
  }
}
