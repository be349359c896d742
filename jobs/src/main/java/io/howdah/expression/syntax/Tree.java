package io.howdah.expression.syntax;

import static java.util.Collections.emptyList;

import io.howdah.error.PipelineException;
import java.util.List;

/** A part of a parsed expression. Its names are not yet resolved, and it has no type. */
public final class Tree {
  /** What a tree stands for, and so what its value and children are. */
  public enum Kind {
    /** The value is the name. */
    COLUMN,
    /** The value is the name. */
    PARAMETER,
    TEXT,
    NUMBER,
    BOOLEAN,
    NULL,
    OR,
    AND,
    NOT,
    /** The value is the operator. */
    COMPARISON,
    /** Equality for which two nulls are equal. */
    NOT_DISTINCT,
    /** The subject, then the list. */
    IN,
    /** The subject, then both ends. */
    BETWEEN,
    /** The subject, the pattern, and the escape character if there is one. */
    LIKE,
    IS_NULL,
    CONCATENATION,
    /** The value holds an operator for each child after the first. */
    ARITHMETIC,
    /** The value is {@code +} or {@code -}. */
    SIGN,
    /** The value is the function's name, in lower case. */
    CALL,
    /** The argument of {@code count(*)}. */
    STAR,
    /** The argument of {@code count(distinct x)}. */
    DISTINCT,
    /** What follows {@code as} in a cast. The value is as it was written. */
    TYPE,
    /** Pairs of condition and result, then the result when none holds. */
    CASE,
    /** The subject, pairs of value and result, then the result when none is equal. */
    CASE_OF
  }

  private final Kind kind;
  private final String value;
  private final List<Tree> children;
  private final Phrase phrase;
  private final int start;
  private final int end;

  Tree(Kind kind, String value, List<Tree> children, Phrase phrase, int start, int end) {
    this.kind = kind;
    this.value = value;
    this.children = children;
    this.phrase = phrase;
    this.start = start;
    this.end = end;
  }

  /** The column that a phrase starts with, named with no quotes whatever the name holds. */
  public static Tree column(Phrase phrase, String name) {
    return new Tree(
        Kind.COLUMN, name.trim(), emptyList(), phrase, 0, name.codePointCount(0, name.length()));
  }

  public Kind kind() {
    return kind;
  }

  public String value() {
    return value;
  }

  public List<Tree> children() {
    return children;
  }

  public Tree child(int position) {
    return children.get(position);
  }

  /** This part as the user wrote it, cut short if it is long. */
  public String written() {
    return phrase.excerpt(start, end).trim();
  }

  /** What a message about a bad value calls this part. */
  public String label() {
    if (kind == Kind.COLUMN) {
      return "column " + value;
    }
    return kind == Kind.PARAMETER ? "parameter " + value : written();
  }

  public PipelineException wrong(String problem, String fix) {
    return phrase.wrong(start, problem, fix);
  }
}
