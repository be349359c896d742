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
  private final int heldBack;

  public Dependency(
      PathTemplate path, String writer, Timetable timetable, PathTemplate output, int heldBack) {
    this.path = path;
    this.writer = writer;
    this.timetable = timetable;
    this.output = output;
    this.heldBack = heldBack;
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

  /** Whether the path takes whatever was published last, rather than periods that it names. */
  public boolean takesLatest() {
    return !path.dated() || !output.dated();
  }

  /** See {@link io.howdah.period.LatestPeriod}. */
  public int heldBack() {
    return heldBack;
  }

  public Dependency heldBackBy(int marks) {
    return new Dependency(path, writer, timetable, output, marks);
  }
}
