package io.howdah.error;

/**
 * One row holds a value that a step cannot use. Whoever still knows where the row came from decides
 * whether it is set aside or fails the run.
 */
public final class BadValueException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String problem;
  private final String fix;

  /**
   * @param problem names the column and the value, as in {@code column qty: 'many' is not a number}
   * @param fix what to type to make such values usable
   */
  public BadValueException(String problem, String fix) {
    // No stack trace: a file may have millions of rejects.
    super(problem + "\n  fix: " + fix, null, false, false);
    this.problem = problem;
    this.fix = fix;
  }

  public String problem() {
    return problem;
  }

  public String fix() {
    return fix;
  }

  /** The same failure, naming the step that met it. */
  public BadValueException in(String step) {
    return new BadValueException(step + ": " + problem, fix);
  }

  /** The failure of a row that has no file position, and so cannot be set aside. */
  public RunException failRun() {
    return new RunException(problem + "\n  fix: " + fix);
  }
}
