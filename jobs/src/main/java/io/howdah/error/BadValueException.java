package io.howdah.error;

/**
 * One row holds a value that a step cannot use. Whoever still knows where the row came from decides
 * whether it is set aside or fails the run.
 */
public final class BadValueException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String subject;
  private final String finding;
  private final String fix;

  /** For a fault of the whole row. */
  public BadValueException(String finding, String fix) {
    this("", finding, fix);
  }

  /**
   * @param subject quotes no value, as in {@code column qty}
   * @param finding as in {@code 'many' is not a number}
   * @param fix what to type to make such values usable
   */
  public BadValueException(String subject, String finding, String fix) {
    // No stack trace: a file may have millions of rejects.
    super(Hints.joined(subject, finding) + "\n  fix: " + fix, null, false, false);
    this.subject = subject;
    this.finding = finding;
    this.fix = fix;
  }

  /** The step and the column, as far as they are known. */
  public String subject() {
    return subject;
  }

  public String problem() {
    return Hints.joined(subject, finding);
  }

  public String fix() {
    return fix;
  }

  /** The same failure, naming the step that met it. */
  public BadValueException in(String step) {
    return new BadValueException(Hints.joined(step, subject), finding, fix);
  }

  /** The failure of a row that has no file position, and so cannot be set aside. */
  public RunException failRun() {
    return new RunException(problem() + "\n  fix: " + fix).at(subject);
  }
}
