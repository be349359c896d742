package io.howdah.option;

import io.howdah.error.PipelineException;
import io.howdah.error.Place;

/** One piece of text exactly as the user wrote it, and where. */
public final class Scalar {
  private final String text;
  private final Place place;

  public Scalar(String text, Place place) {
    this.text = text;
    this.place = place;
  }

  public static Scalar of(String text) {
    return new Scalar(text, Place.UNKNOWN);
  }

  public String text() {
    return text;
  }

  public Place place() {
    return place;
  }

  /** The error to throw when this text is at fault. */
  public PipelineException wrong(String problem) {
    return new PipelineException(place, problem);
  }

  @Override
  public String toString() {
    return text;
  }
}
