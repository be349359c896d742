package io.howdah.logical;

import static java.util.stream.Collectors.toList;

import io.howdah.type.Column;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Matches the rows of two inputs whose keys are equal. */
public final class JoinNode extends PlanNode {
  private static final long serialVersionUID = 1L;

  /** A column of each side, of one kind. */
  public static final class Key implements Serializable {
    private static final long serialVersionUID = 1L;

    public final Column left;
    public final Column right;

    /** Has the key's value, from whichever side a row has. It may be the left one itself. */
    public final Column merged;

    public Key(Column left, Column right, Column merged) {
      this.left = left;
      this.right = right;
      this.merged = merged;
    }
  }

  public final JoinKind kind;
  public final List<Key> keys;

  /** Whether the run fails if the right side repeats a key. */
  public final boolean unique;

  /** What the user calls the right side. */
  public final String with;

  public JoinNode(
      StepLabel step,
      List<NodeInput> sides,
      List<Column> output,
      JoinKind kind,
      List<Key> keys,
      boolean unique,
      String with) {
    super(step, sides, output);
    this.kind = kind;
    this.keys = keys;
    this.unique = unique;
    this.with = with;
  }

  public List<Column> keys(Feed side) {
    return keys.stream().map(key -> side == Feed.LEFT ? key.left : key.right).collect(toList());
  }

  public List<Column> mergedKeys() {
    return keys.stream().map(key -> key.merged).collect(toList());
  }

  /** The columns of a side that it gives, other than as keys. */
  public List<Column> carried(Feed side) {
    return Column.without(Column.among(output(), input(side).columns()), mergedKeys());
  }

  @Override
  public boolean shuffles() {
    return true;
  }

  @Override
  public List<Column> uses() {
    return Stream.concat(keys(Feed.LEFT).stream(), keys(Feed.RIGHT).stream()).collect(toList());
  }

  @Override
  String describe() {
    return "Join " + kind.name().toLowerCase(Locale.ROOT) + " on " + names(keys(Feed.LEFT));
  }
}
