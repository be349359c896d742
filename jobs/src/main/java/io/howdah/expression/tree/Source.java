package io.howdah.expression.tree;

import java.io.Serializable;

/** How a message about a bad value speaks of what the user wrote. */
public final class Source implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String label;
  private final String written;

  public Source(String label, String written) {
    this.label = label;
    this.written = written;
  }

  /** Leads the message, as in {@code column qty}. */
  public String label() {
    return label;
  }

  /** Can stand in a fix. */
  public String written() {
    return written;
  }
}
