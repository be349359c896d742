package io.howdah.option;

import static java.util.Collections.emptyList;

import java.util.Arrays;
import java.util.List;

/**
 * What an option is called, what it takes and what it is for. Help and schemas are made of these.
 */
public final class OptionSpec {
  /** What its value looks like. */
  public enum Shape {
    FLAG,
    VALUE,
    /** A whole number, from {@link OptionSpec#least} up. */
    NUMBER,
    /** One of {@link OptionSpec#choices}. */
    CHOICE,
    /** A table's name. */
    TABLE,
    LIST,
    /** A list of exactly two. */
    TWO,
    /** One value just as it is typed, or a list in which {@code ''} is the empty text. */
    TEXTS,
    /** A list of names, each of which may be paired with another. */
    PAIRS
  }

  /** On a command line, and in a file unless it {@linkplain #standingAlone stands alone} there. */
  public final String name;

  public final Shape shape;

  /** Stands for the value in help, as {@code COLS} does. */
  public final String placeholder;

  /** A phrase with no full stop. */
  public final String description;

  // Changed only in a copy that nobody has seen yet.
  private String key;
  private boolean required;
  private long least;
  private List<String> choices = emptyList();

  private OptionSpec(String name, Shape shape, String placeholder, String description) {
    this.name = name;
    this.shape = shape;
    this.placeholder = placeholder;
    this.description = description;
    key = name;
  }

  public static OptionSpec flag(String name, String description) {
    return new OptionSpec(name, Shape.FLAG, "", description);
  }

  public static OptionSpec value(String name, String placeholder, String description) {
    return new OptionSpec(name, Shape.VALUE, placeholder, description);
  }

  public static OptionSpec number(String name, long least, String description) {
    OptionSpec number = new OptionSpec(name, Shape.NUMBER, "N", description);
    number.least = least;
    return number;
  }

  /** The first choice is the default. */
  public static OptionSpec choice(String name, String placeholder, String... choices) {
    String description = String.join(", ", choices).replaceFirst(",", " (the default),");
    OptionSpec choice = new OptionSpec(name, Shape.CHOICE, placeholder, description);
    choice.choices = Arrays.asList(choices);
    return choice;
  }

  public static OptionSpec table(String name, String description) {
    return new OptionSpec(name, Shape.TABLE, "TABLE", description);
  }

  public static OptionSpec list(String name, String placeholder, String description) {
    return new OptionSpec(name, Shape.LIST, placeholder, description);
  }

  public static OptionSpec two(String name, String description) {
    return new OptionSpec(name, Shape.TWO, "A,B", description);
  }

  public static OptionSpec texts(String name, String placeholder, String description) {
    return new OptionSpec(name, Shape.TEXTS, placeholder, description);
  }

  public static OptionSpec pairs(String name, String placeholder, String description) {
    return new OptionSpec(name, Shape.PAIRS, placeholder, description);
  }

  public OptionSpec required() {
    OptionSpec copy = copy();
    copy.required = true;
    return copy;
  }

  /** For a value that has no key in a file, as in {@code filter: a > 1}. */
  public OptionSpec standingAlone() {
    OptionSpec copy = copy();
    copy.key = Options.MAIN;
    return copy;
  }

  /** Its key in {@link Options}. */
  public String key() {
    return key;
  }

  public boolean isRequired() {
    return required;
  }

  public long least() {
    return least;
  }

  public List<String> choices() {
    return choices;
  }

  private OptionSpec copy() {
    OptionSpec copy = new OptionSpec(name, shape, placeholder, description);
    copy.key = key;
    copy.required = required;
    copy.least = least;
    copy.choices = choices;
    return copy;
  }
}
