package io.howdah.error;

import org.jspecify.annotations.Nullable;

/**
 * A failure whose message is written for the user. The subclass says what the user must do, and
 * decides the exit status.
 */
public abstract class HowdahException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  protected HowdahException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public abstract int exitStatus();
}
