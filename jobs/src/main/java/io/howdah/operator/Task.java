package io.howdah.operator;

import io.howdah.block.Combiner;
import io.howdah.block.EntrySink;
import io.howdah.block.HashMerge;
import io.howdah.block.Merger;
import io.howdah.block.Scratch;
import io.howdah.count.Counter;
import io.howdah.count.Counts;
import io.howdah.count.Measure;
import io.howdah.logical.PlanNode;

/** What the operators of one task work with. */
public final class Task {
  private final Strategy strategy;
  private final Scratch scratch;
  private final Counts counts;
  private final int number;

  /** The number is its place among the job's map tasks, or among its reducers, from 0. */
  public Task(Strategy strategy, Scratch scratch, Counts counts, int number) {
    this.strategy = strategy;
    this.scratch = scratch;
    this.counts = counts;
    this.number = number;
  }

  public Strategy strategy() {
    return strategy;
  }

  public Scratch scratch() {
    return scratch;
  }

  public Counts counts() {
    return counts;
  }

  public int number() {
    return number;
  }

  public Counter counter(PlanNode node, Measure measure) {
    return counts.of(node.step().id(), measure);
  }

  /**
   * The same task, for a node that runs in another way than the job's exchange, in part of the
   * memory.
   */
  public Task with(Strategy own, long memory) {
    return new Task(own, scratch.within(memory), counts, number);
  }

  /** The same task, for rows that all tasks read, and only the first counts. */
  public Task rereading() {
    return number == 0 ? this : with(new Counts());
  }

  /** The same task, counting elsewhere. */
  public Task with(Counts others) {
    return new Task(strategy, scratch, others, number);
  }

  /** Merges entries with equal keys on their way to a shuffle, while that pays. */
  public Combiner combiner(Merger merger, EntrySink out) {
    return new Combiner(unbounded(merger), scratch, out);
  }

  /** The same, so many bytes at a time. */
  public Combiner combiner(Merger merger, long bytes, EntrySink out) {
    return new Combiner(unbounded(merger), bytes, scratch, out);
  }

  /** Merges each bucket's entries by key, within this task's memory. */
  public HashMerge merge(Merger merger) {
    return new HashMerge(merger, scratch, scratch.memory());
  }

  private HashMerge unbounded(Merger merger) {
    return new HashMerge(merger, scratch, Long.MAX_VALUE);
  }
}
