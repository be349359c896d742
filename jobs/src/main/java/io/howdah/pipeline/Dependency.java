package io.howdah.pipeline;

import io.howdah.period.Timetable;

/**
 * That an input's path reads what a scheduled pipeline publishes: its own, or one in its bundle.
 */
public final class Dependency {
  private final PathTemplate path;
  private final String writer;
  private final Timetable timetable;
  private final PathTemplate output;

  public Dependency(PathTemplate path, String writer, Timetable timetable, PathTemplate output) {
    this.path = path;
    this.writer = writer;
    this.timetable = timetable;
    this.output = output;
  }

  /** The input's path. */
  public PathTemplate path() {
    return path;
  }

  public boolean isOf(PathTemplate other) {
    return path.toString().equals(other.toString());
  }

  /** The name of the pipeline that publishes it. */
  public String writer() {
    return writer;
  }

  /** The writer's. */
  public Timetable timetable() {
    return timetable;
  }

  /** The published folder. Its parameters are the reader's. */
  public PathTemplate output() {
    return output;
  }
}
