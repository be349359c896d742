package io.howdah.format.json;

import io.howdah.batch.TextVector;
import io.howdah.bytes.Span;
import io.howdah.csv.LineParser;
import io.howdah.error.BadValueException;
import io.howdah.format.json.Members.Member;
import io.howdah.type.Schema;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/** Makes a row of a line's object. The whole line is checked, whichever columns are wanted. */
final class ObjectParser implements LineParser {
  private final Schema columns;
  private final Members members;
  private final Faults faults = new Faults();
  private final Span key = new Span();
  private final Values values = new Values();

  /** By column: the position of its vector, or -1. */
  private final int[] targets;

  /** By column: the latest line that had it, and the best rank among its members there. */
  private final long[] lines;

  private final int[] ranks;

  /** The columns for which two members of the line have that rank. */
  private final BitSet tied = new BitSet();

  private long line;

  /** Gives the columns at some positions. */
  ObjectParser(Schema columns, int[] fields) {
    this.columns = columns;
    members = Members.of(columns);
    lines = new long[columns.width()];
    ranks = new int[columns.width()];
    targets = new int[columns.width()];
    Arrays.fill(targets, -1);
    for (int i = 0; i < fields.length; i++) {
      targets[fields[i]] = i;
    }
  }

  @Override
  public void parse(Span text, TextVector[] vectors, int row) {
    try {
      Grammar.require(
          readLine(text.buffer(), text.start(), vectors, row) == text.start() + text.length());
    } catch (Grammar.MalformedException e) {
      throw faults.inLine(text);
    } catch (IOException e) {
      throw Faults.inValue(e);
    }
    if (!tied.isEmpty()) {
      throw Faults.repeated(columns.column(tied.nextSetBit(0)).name());
    }
  }

  @Override
  public int parseToLineBreak(byte[] bytes, int start, TextVector[] vectors, int row) {
    try {
      int end = readLine(bytes, start, vectors, row);
      return tied.isEmpty() && (bytes[end] == '\n' || bytes[end] == '\r') ? end : -1;
    } catch (Grammar.MalformedException | IOException | BadValueException toldWhenParsedAgain) {
      return -1;
    }
  }

  /** Gives the place after the object and any spaces. */
  private int readLine(byte[] bytes, int start, TextVector[] vectors, int row)
      throws Grammar.MalformedException, IOException {
    for (TextVector vector : vectors) {
      vector.setNull(row);
    }
    line++;
    tied.clear();
    int open = Grammar.afterSpaces(bytes, start);
    Grammar.require(bytes[open] == '{');
    return Grammar.afterSpaces(bytes, readObject(members, bytes, open, vectors, row));
  }

  /** Gives the place after the object. */
  private int readObject(Members keys, byte[] bytes, int open, TextVector[] vectors, int row)
      throws Grammar.MalformedException, IOException {
    Member member = keys.start;
    int at = open;
    while (true) {
      Lead lead = member.next;
      if (lead == null || !lead.isAt(bytes, at)) {
        boolean first = at == open;
        int next = Grammar.afterSpaces(bytes, first ? at + 1 : at);
        if (bytes[next] == '}') {
          return next + 1;
        }
        lead = parseLead(keys, bytes, at, first ? next : Grammar.after(',', bytes, next));
        member.next = lead.member.remembered ? lead : null;
      }
      member = lead.member;
      at = Grammar.afterSpaces(bytes, at + lead.length);
      at =
          member.isOther()
              ? Grammar.afterValue(bytes, at, keys.depth + 1)
              : readValue(member, keys.depth + 1, bytes, at, vectors, row);
    }
  }

  private Lead parseLead(Members keys, byte[] bytes, int from, int quote)
      throws Grammar.MalformedException, IOException {
    int afterKey = Grammar.afterKey(bytes, quote);
    int end = Grammar.after(':', bytes, afterKey);
    Member member = keys.of(key.set(bytes, quote, afterKey - quote), values);
    if (member.lead == null || member.lead.length != end - from || !member.lead.isAt(bytes, from)) {
      member.lead = new Lead(member, bytes, from, end);
    }
    return member.lead;
  }

  private int readValue(
      Member member, int depth, byte[] bytes, int at, TextVector[] vectors, int row)
      throws Grammar.MalformedException, IOException {
    int target = admit(member);
    int after =
        member.inner != null && bytes[at] == '{'
            ? readObject(member.inner, bytes, at, vectors, row)
            : Grammar.afterValue(bytes, at, depth);
    if (target >= 0) {
      values.set(bytes, at, after, vectors[target], row);
    }
    return after;
  }

  /** Notes that the line has a member, and gives the position of its value's vector, or -1. */
  private int admit(Member member) {
    if (member.line == line) {
      throw Faults.repeated(member.path);
    }
    member.line = line;
    int column = member.column;
    if (column < 0 || (lines[column] == line && !outranks(member))) {
      return -1;
    }
    lines[column] = line;
    ranks[column] = member.rank;
    return targets[column];
  }

  private boolean outranks(Member member) {
    if (member.rank >= ranks[member.column]) {
      tied.set(member.column, member.rank == ranks[member.column]);
    }
    return member.rank > ranks[member.column];
  }
}
