package io.howdah.operator.bind;

import io.howdah.operator.Counts;
import io.howdah.plan.Side;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A side of a stage, bound to the columns of its tables. */
public final class BoundSide {
  private final List<String> tables;

  /** For each table, the name of the union's member that reads it. */
  private final List<String> memberNames = new ArrayList<>();

  private final Map<String, BoundSide> membersWithSteps = new HashMap<>();
  private final Union union;
  private final Fused steps;
  private BitSet wanted = new BitSet();
  private BitSet needed = new BitSet();

  BoundSide(Side side, Map<String, Schema> schemas, Map<String, String> parameters) {
    tables = side.tables();
    Map<String, Schema> memberSchemas = new HashMap<>(schemas);
    for (Side member : side.members()) {
      String name = nameOf(member);
      memberNames.addAll(Collections.nCopies(member.tables().size(), name));
      if (!member.steps().isEmpty()) {
        BoundSide bound = new BoundSide(member, schemas, parameters);
        membersWithSteps.put(name, bound);
        memberSchemas.put(name, bound.schema());
      }
    }
    union = new Union(memberNames, memberSchemas);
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
    membersWithSteps.forEach((name, member) -> member.want(union.needs(name, needed)));
  }

  /** The columns that are read of the table at a position; the others are dropped at the scan. */
  public BitSet needs(int position) {
    String name = memberNames.get(position);
    BoundSide member = membersWithSteps.get(name);
    return member == null ? union.needs(name, needed) : member.needs(positionInMember(position));
  }

  /** Where to send the rows of the table at a position, to reach a sink through its steps. */
  public RowSink into(int position, RowSink next, Counts counts) {
    String name = memberNames.get(position);
    BoundSide member = membersWithSteps.get(name);
    RowSink united = union.into(name, steps.into(next, counts));
    return member == null ? united : member.into(positionInMember(position), united, counts);
  }

  private int positionInMember(int position) {
    return position - memberNames.indexOf(memberNames.get(position));
  }

  /** A member with steps goes by the last of them, which no table's name can equal. */
  private static String nameOf(Side member) {
    List<Step> own = member.steps();
    return own.isEmpty() ? member.tables().get(0) : own.get(own.size() - 1).toString();
  }
}
