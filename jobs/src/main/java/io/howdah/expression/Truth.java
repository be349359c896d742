package io.howdah.expression;

/** The three answers of SQL's logic. */
public enum Truth {
  TRUE,
  FALSE,
  NULL;

  static Truth of(boolean value) {
    return value ? TRUE : FALSE;
  }

  Truth not() {
    return this == NULL ? NULL : of(this == FALSE);
  }
}
