package io.howdah.row;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A column's name as it is spelt in output, and its type. */
public final class Column {
  private final String name;
  private final Type type;
  private final @Nullable String storedAs;

  public Column(String name, Type type) {
    this(name, type, null);
  }

  public Column(String name, Type type, @Nullable String storedAs) {
    this.name = name;
    this.type = type;
    this.storedAs = storedAs;
  }

  /** The form in which names are compared: letter case and surrounding spaces do not count. */
  public static String fold(String name) {
    int start = 0;
    int end = name.length();
    while (start < end && isSpace(name.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(name.charAt(end - 1))) {
      end--;
    }
    return name.substring(start, end).toLowerCase(Locale.ROOT);
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  /** The column's exact type in a typed file, where its source or its computation gives one. */
  public @Nullable String storedAs() {
    return storedAs;
  }

  public Column named(String newName) {
    return new Column(newName, type, storedAs);
  }

  /** The column that can hold the values of both this one and the other. */
  public Column widenedFor(Column other) {
    if (type != other.type) {
      return new Column(name, Type.UNTYPED);
    }
    return new Column(name, type, StoredAs.common(storedAs, other.storedAs));
  }

  private static boolean isSpace(char character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }
}
