package io.howdah.plan;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Rows on their way into a stage: a union of stored tables, put through row-wise steps. A member of
 * the union may have row-wise steps of its own.
 */
public final class Side {
  private final List<String> tables;
  private final List<Step> steps;

  /** Empty unless one of them has steps. */
  private final List<Side> members;

  private Side(List<String> tables, List<Side> members, List<Step> steps) {
    this.tables = Collections.unmodifiableList(new ArrayList<>(tables));
    this.members = Collections.unmodifiableList(members);
    this.steps = Collections.unmodifiableList(steps);
  }

  /** Each table is an input or an earlier stage. */
  public static Side of(List<String> tables) {
    return new Side(tables, emptyList(), emptyList());
  }

  public static Side union(List<Side> sides) {
    List<String> tables = new ArrayList<>();
    List<Side> members = new ArrayList<>();
    for (Side side : sides) {
      tables.addAll(side.tables);
      members.addAll(side.steps.isEmpty() ? side.members() : singletonList(side));
    }
    boolean plain = members.stream().allMatch(member -> member.steps.isEmpty());
    return plain ? of(tables) : new Side(tables, members, emptyList());
  }

  Side then(Step step) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(step);
    return new Side(tables, members, longer);
  }

  /** The stored tables of all the members, in order. */
  public List<String> tables() {
    return tables;
  }

  /** Each member either has steps or is one stored table. */
  public List<Side> members() {
    return membersHaveSteps()
        ? members
        : tables.stream().map(table -> of(singletonList(table))).collect(toList());
  }

  public boolean membersHaveSteps() {
    return !members.isEmpty();
  }

  /** The steps after the union. */
  public List<Step> steps() {
    return steps;
  }

  /** The members' steps, and then its own. */
  public List<Step> allSteps() {
    List<Step> all = new ArrayList<>();
    members.forEach(member -> all.addAll(member.allSteps()));
    all.addAll(steps);
    return all;
  }
}
