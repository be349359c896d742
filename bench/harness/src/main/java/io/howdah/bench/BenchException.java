package io.howdah.bench;

import java.io.IOException;

/** A failure whose message is all that the user needs. */
final class BenchException extends IOException {
  private static final long serialVersionUID = 1;

  BenchException(String message) {
    super(message);
  }
}
