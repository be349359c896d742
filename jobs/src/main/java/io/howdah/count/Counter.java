package io.howdah.count;

/** One number that a task counts up. */
public final class Counter {
  private long value;

  public void increment() {
    value++;
  }

  public void add(long amount) {
    value += amount;
  }

  public long value() {
    return value;
  }
}
