package io.howdah.batch;

/**
 * Stands for one numbering of values, such as that of a Parquet column chunk. What was worked out
 * for an id holds for as long as batches come with the same instance.
 */
public final class Dictionary {
  private final int size;

  /** The ids are from 0 to {@code size - 1}. */
  public Dictionary(int size) {
    this.size = size;
  }

  public int size() {
    return size;
  }
}
