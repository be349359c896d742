package io.howdah.row;

/** How a column's values compare. Every value is held as text, in its type's one spelling. */
public enum Type {
  /** Text as it was read. It has no order, because {@code '9' > '10'}. */
  UNTYPED,
  /** Text that the user or a typed file declared as text; it orders by code point. */
  TEXT,
  NUMBER,
  DATE,
  TIMESTAMP,
  BOOLEAN
}
