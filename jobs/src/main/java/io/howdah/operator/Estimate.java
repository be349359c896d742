package io.howdah.operator;

/** What a sample suggests of all of one feed. */
public interface Estimate {
  /** The size of its files. */
  long storedBytes();

  /** The rows before any filter. */
  long rows();

  /** The bytes in the used columns of those rows, as read or as computed, whichever is more. */
  long rowBytes();

  /** What would go through a shuffle. */
  long entryBytes();

  /** What a hash table of all the entries would take. */
  long tableBytes();

  /** What one entry for each key would take. */
  long distinctBytes();

  /** What its rows would take if every task held them. */
  long heldBytes();

  /** How many different keys it has. */
  double keys();

  /** The share of its rows that its filters keep. */
  double share();

  /** The share of its entries whose key would be new to a task that had seen the whole sample. */
  double newKeys();

  /** False if some of the feed could not be judged. */
  boolean trustworthy();
}
