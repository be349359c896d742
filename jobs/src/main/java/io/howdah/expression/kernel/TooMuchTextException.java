package io.howdah.expression.kernel;

/**
 * The text computed for a batch would take too much memory, although each row's is in its limit.
 */
public final class TooMuchTextException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  TooMuchTextException() {
    super(null, null, false, false);
  }
}
