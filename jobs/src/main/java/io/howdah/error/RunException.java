package io.howdah.error;

/** The run failed on its data or its surroundings. */
public final class RunException extends HowdahException {
  private static final long serialVersionUID = 1L;

  public RunException(String message) {
    super(message, null);
  }

  public RunException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A failure whose message starts with words that quote no row, and so are its summary. */
  public static RunException quoting(String summary, String rest) {
    return new RunException(summary + rest).at(summary);
  }

  /** Adds a step, file, line or column to the {@link #summary}. Never give it a value. */
  public RunException at(String place) {
    summarize(place);
    return this;
  }

  @Override
  public int exitStatus() {
    return 1;
  }
}
