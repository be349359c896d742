package io.howdah.exchange;

/** The groups of entries in a bucket, in the order in which they reach the reducer. */
public enum Lane {
  /** Entries that are held: all of a one-sided step's, and the build side of a join. */
  HELD,
  /** The probe side of a join. */
  STREAMED,
  /** Left rows with a null key, which meet no other row. */
  KEYLESS_LEFT,
  KEYLESS_RIGHT
}
