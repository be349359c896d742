package io.howdah.regex;

import com.google.re2j.Instructions;
import com.google.re2j.Instructions.Kind;
import com.google.re2j.Pattern;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A pattern's instructions as a graph of steps, each of which knows what may come next in a text.
 */
final class Program {
  /** The symbol for any byte that is not ASCII. Those that are stand for themselves. */
  static final int WIDE = 0x80;

  /** The symbol for the end of the text. */
  static final int END = WIDE + 1;

  private static final int SYMBOLS = END + 1;

  final Instructions instructions;
  final Step[] steps;
  final Step first;
  final int groups;
  final int choices;
  final int captures;

  /** Whether a match can start only where the text does. */
  final boolean anchored;

  /** An instruction. */
  static final class Step {
    final int number;
    final Kind kind;
    final int argument;
    Step next = this;

    /** By symbol: false only if no match goes on from here with that one. */
    final boolean[] admits = new boolean[SYMBOLS];

    // The rest is only for a choice.
    Step other = this;
    int ordinal;

    /** By unsigned byte: whether all that it can do is to take that byte and come back. */
    boolean @Nullable [] loopsOn;

    Step(Instructions instructions, int number) {
      this.number = number;
      kind = instructions.kind(number);
      argument = instructions.argument(number);
    }
  }

  Program(Pattern pattern) {
    instructions = new Instructions(pattern);
    groups = pattern.groupCount() + 1;
    anchored = (instructions.startConditions() & Instructions.AT_TEXT_START) != 0;
    steps = new Step[instructions.count()];
    Arrays.setAll(steps, number -> new Step(instructions, number));
    first = steps[instructions.first()];
    choices = link();
    captures = (int) Arrays.stream(steps).filter(step -> step.kind == Kind.CAPTURE).count();
    BitSet[] admitted = admitted();
    for (Step step : steps) {
      admitted[step.number].stream().forEach(symbol -> step.admits[symbol] = true);
    }
    for (Step step : steps) {
      if (step.kind == Kind.CHOICE) {
        findLoop(step, step.next, step.other);
        findLoop(step, step.other, step.next);
      }
    }
  }

  /** Gives the number of choices. */
  private int link() {
    int count = 0;
    for (Step step : steps) {
      step.next = steps[instructions.next(step.number)];
      if (step.kind == Kind.CHOICE) {
        step.other = steps[step.argument];
        step.ordinal = count++;
      }
    }
    return count;
  }

  /** A step that takes no character admits what those after it do, and they may form a cycle. */
  private BitSet[] admitted() {
    BitSet[] admitted = Arrays.stream(steps).map(this::admittedByItself).toArray(BitSet[]::new);
    for (boolean grew = true; grew; ) {
      grew = false;
      for (int number = steps.length - 1; number >= 0; number--) {
        Step step = steps[number];
        if (step.kind != Kind.CHARACTER) {
          int before = admitted[number].cardinality();
          admitted[number].or(admitted[step.next.number]);
          admitted[number].or(admitted[step.other.number]);
          grew |= admitted[number].cardinality() > before;
        }
      }
    }
    return admitted;
  }

  private BitSet admittedByItself(Step step) {
    BitSet symbols = new BitSet(SYMBOLS);
    if (step.kind == Kind.MATCH) {
      symbols.set(0, SYMBOLS);
    } else if (step.kind == Kind.CHARACTER) {
      for (int ascii = 0; ascii < WIDE; ascii++) {
        symbols.set(ascii, instructions.accepts(step.number, ascii));
      }
      symbols.set(WIDE);
    }
    return symbols;
  }

  private static void findLoop(Step choice, Step body, Step exit) {
    if (body.kind == Kind.CHARACTER && body.next.number == choice.number) {
      boolean[] loopsOn = new boolean[1 << Byte.SIZE];
      for (int ascii = 0; ascii < WIDE; ascii++) {
        loopsOn[ascii] = body.admits[ascii] && !exit.admits[ascii];
      }
      choice.loopsOn = loopsOn;
    }
  }
}
