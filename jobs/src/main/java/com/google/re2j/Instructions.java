package com.google.re2j;

/**
 * Shows the program that re2j compiles a pattern to, so that Howdah can run it without a parser of
 * its own. It is in re2j's package because the program is not public.
 */
public final class Instructions {
  public static final int AT_TEXT_START = Utils.EMPTY_BEGIN_TEXT;

  /** What an instruction does before the {@linkplain #next next}. */
  public enum Kind {
    /** Takes a character that it {@linkplain #accepts accepts}. */
    CHARACTER,
    /** Goes on at its argument if the next fails. */
    CHOICE,
    /** Notes the position: a group's start if its argument is even, and else its end. */
    CAPTURE,
    /** Needs all the {@linkplain #conditions conditions} in its argument. */
    ASSERTION,
    MATCH
  }

  private final RE2 compiled;

  public Instructions(Pattern pattern) {
    compiled = pattern.re2();
  }

  /** The bits that hold between two characters, where -1 stands for an end of the text. */
  public static int conditions(int before, int after) {
    return Utils.emptyOpContext(before, after);
  }

  public int count() {
    return compiled.prog.numInst();
  }

  public int first() {
    return compiled.prog.start;
  }

  /** Those that hold at the start of any match. */
  public int startConditions() {
    return compiled.cond;
  }

  public Kind kind(int instruction) {
    switch (get(instruction).op) {
      case Inst.ALT:
      case Inst.ALT_MATCH:
        return Kind.CHOICE;
      case Inst.CAPTURE:
        return Kind.CAPTURE;
      case Inst.EMPTY_WIDTH:
      case Inst.NOP:
        return Kind.ASSERTION;
      case Inst.MATCH:
        return Kind.MATCH;
      default:
        return Kind.CHARACTER;
    }
  }

  public int next(int instruction) {
    return get(instruction).out;
  }

  public int argument(int instruction) {
    return get(instruction).op == Inst.NOP ? 0 : get(instruction).arg;
  }

  public boolean accepts(int instruction, int codePoint) {
    return Inst.isRuneOp(get(instruction).op) && get(instruction).matchRune(codePoint);
  }

  private Inst get(int instruction) {
    return compiled.prog.getInst(instruction);
  }
}
