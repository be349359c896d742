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

  @Override
  public int exitStatus() {
    return 1;
  }
}
