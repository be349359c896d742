package io.howdah.batch;

import static java.util.Objects.requireNonNull;

import io.howdah.error.BadValueException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a batch that something could not use. A step marks them and drops them from its
 * selection; whoever made the batch knows where they came from, and sets them aside or fails.
 */
public final class BadRows {
  private final @Nullable BadValueException[] problems;
  private int count;

  public BadRows(int capacity) {
    problems = new BadValueException[capacity];
  }

  public int count() {
    return count;
  }

  /** A row keeps its first problem. */
  public void mark(int row, BadValueException problem) {
    if (problems[row] == null) {
      problems[row] = problem;
      count++;
    }
  }

  public boolean has(int row) {
    return problems[row] != null;
  }

  public BadValueException problem(int row) {
    return requireNonNull(problems[row]);
  }

  /** Adds the step's name to a row's problem. */
  public void blame(int row, String step) {
    problems[row] = problem(row).in(step);
  }

  /** Takes bad rows, in the order of their positions. */
  @FunctionalInterface
  public interface Handler {
    void accept(int row, BadValueException problem) throws IOException;
  }

  /** Hands over every bad row, and forgets it. */
  public void drainTo(Handler handler) throws IOException {
    for (int row = 0; count > 0; row++) {
      BadValueException problem = problems[row];
      if (problem != null) {
        problems[row] = null;
        count--;
        handler.accept(row, problem);
      }
    }
  }

  /** For rows that have no place in a file, and so cannot be set aside. */
  public void failIfAny() throws IOException {
    drainTo(
        (row, problem) -> {
          throw problem.failRun();
        });
  }
}
