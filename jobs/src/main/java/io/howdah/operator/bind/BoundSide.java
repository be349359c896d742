package io.howdah.operator.bind;

import static java.util.stream.Collectors.toList;

import io.howdah.operator.Counts;
import io.howdah.plan.Side;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A side of a stage, bound to the columns of its tables. */
public final class BoundSide {
  private final List<String> tables;

  /** For each table, the union's member that reads it. */
  private final List<Member> members = new ArrayList<>();

  private final Union union;
  private final Fused steps;
  private BitSet wanted = new BitSet();
  private BitSet needed = new BitSet();

  BoundSide(Side side, Map<String, Schema> schemas, Map<String, String> parameters) {
    tables = side.tables();
    Map<String, Schema> memberSchemas = new HashMap<>(schemas);
    for (Side member : side.members()) {
      String name = nameOf(member);
      BoundSide own = member.steps().isEmpty() ? null : new BoundSide(member, schemas, parameters);
      if (own != null) {
        memberSchemas.put(name, own.schema());
      }
      members.addAll(
          Collections.nCopies(member.tables().size(), new Member(name, own, members.size())));
    }
    union = new Union(members.stream().map(member -> member.name).collect(toList()), memberSchemas);
    steps = new Fused(side.steps(), union.schema(), parameters);
    want(steps.schema().everyColumn());
  }

  public List<String> tables() {
    return tables;
  }

  Schema schema() {
    return steps.schema();
  }

  /** The columns that are read of the rows that leave its steps. */
  public BitSet wanted() {
    return wanted;
  }

  void want(BitSet columns) {
    wanted = columns;
    needed = steps.needs(columns);
    for (Member member : new LinkedHashSet<>(members)) {
      if (member.own != null) {
        member.own.want(union.needs(member.name, needed));
      }
    }
  }

  /** The columns that are read of the table at a position; the others are dropped at the scan. */
  public BitSet needs(int position) {
    Member member = members.get(position);
    return member.own == null
        ? union.needs(member.name, needed)
        : member.own.needs(position - member.first);
  }

  /** Where to send the rows of the table at a position, to reach a sink through its steps. */
  public RowSink into(int position, RowSink next, Counts counts) {
    Member member = members.get(position);
    RowSink united = union.into(member.name, steps.into(next, counts));
    return member.own == null
        ? united
        : member.own.into(position - member.first, united, counts.at(member.first));
  }

  /** A member with steps goes by the last of them, which no table's name can equal. */
  private static String nameOf(Side member) {
    List<Step> own = member.steps();
    return own.isEmpty() ? member.tables().get(0) : own.get(own.size() - 1).toString();
  }

  private static final class Member {
    final String name;

    /** Null unless it has steps. */
    final @Nullable BoundSide own;

    /** The position of its first table. */
    final int first;

    Member(String name, @Nullable BoundSide own, int first) {
      this.name = name;
      this.own = own;
      this.first = first;
    }
  }
}
