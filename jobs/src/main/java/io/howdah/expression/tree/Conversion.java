package io.howdah.expression.tree;

/** Why a value changes its type, which decides what may be lost on the way. */
public enum Conversion {
  /** To meet other values, in an operator, a union or a table of several files. */
  IMPLICIT,
  /** For {@code types}: a value that would lose digits is bad. */
  DECLARED,
  /** For {@code cast}, with Spark's results: it rounds decimals, and cuts integers and times. */
  CAST
}
