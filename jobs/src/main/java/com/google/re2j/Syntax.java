package com.google.re2j;

import java.util.ArrayList;
import java.util.List;

/** The tree that re2j parses a pattern to. It is in re2j's package because that is not public. */
public final class Syntax {
  public static final int UNBOUNDED = -1;

  /** What a node matches. The last six take no character. */
  public enum Kind {
    CHARACTER,
    SEQUENCE,
    CHOICE,
    CAPTURE,
    REPEAT,
    BEGIN_TEXT,
    END_TEXT,
    BEGIN_LINE,
    END_LINE,
    WORD_BOUNDARY,
    NO_WORD_BOUNDARY
  }

  public final Kind kind;
  public final List<Syntax> parts = new ArrayList<>();

  /** Of a character: the first and last code point of each range that it may be in, in order. */
  public int[] ranges = {};

  // Of a repeat.
  public int least;
  public int most;
  public boolean lazy;

  private Syntax(Kind kind) {
    this.kind = kind;
  }

  public static Syntax parse(String pattern) {
    return of(Parser.parse(pattern, RE2.PERL));
  }

  private static Syntax of(Regexp node) {
    switch (node.op) {
      case NO_MATCH:
        return character();
      case CHAR_CLASS:
        return character(node.runes);
      case ANY_CHAR:
        return character(0, Unicode.MAX_RUNE);
      case ANY_CHAR_NOT_NL:
        return character(0, '\n' - 1, '\n' + 1, Unicode.MAX_RUNE);
      case LITERAL:
        return literal(node);
      case EMPTY_MATCH:
        return new Syntax(Kind.SEQUENCE);
      case CONCAT:
        return parent(Kind.SEQUENCE, node);
      case ALTERNATE:
        return parent(Kind.CHOICE, node);
      case CAPTURE:
        return parent(Kind.CAPTURE, node);
      case STAR:
        return repeat(node, 0, UNBOUNDED);
      case PLUS:
        return repeat(node, 1, UNBOUNDED);
      case QUEST:
        return repeat(node, 0, 1);
      case REPEAT:
        return repeat(node, node.min, node.max);
      default:
        return new Syntax(Kind.valueOf(node.op.name()));
    }
  }

  private static Syntax character(int... ranges) {
    Syntax character = new Syntax(Kind.CHARACTER);
    character.ranges = ranges;
    return character;
  }

  private static Syntax literal(Regexp node) {
    Syntax sequence = new Syntax(Kind.SEQUENCE);
    for (int rune : node.runes) {
      CharClass cases = new CharClass();
      int next = rune;
      do {
        cases.appendRange(next, next);
        next = (node.flags & RE2.FOLD_CASE) == 0 ? rune : Unicode.simpleFold(next);
      } while (next != rune);
      sequence.parts.add(character(cases.cleanClass().toArray()));
    }
    return sequence.parts.size() == 1 ? sequence.parts.get(0) : sequence;
  }

  private static Syntax parent(Kind kind, Regexp node) {
    Syntax parent = new Syntax(kind);
    for (Regexp part : node.subs) {
      parent.parts.add(of(part));
    }
    return parent;
  }

  private static Syntax repeat(Regexp node, int least, int most) {
    Syntax repeat = parent(Kind.REPEAT, node);
    repeat.least = least;
    repeat.most = most;
    repeat.lazy = (node.flags & RE2.NON_GREEDY) != 0;
    return repeat;
  }
}
