package io.howdah.expression.syntax;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An item of a list, cut into its body and its ending: {@code as name}, {@code asc} or {@code
 * desc}. The cut comes before parsing, because the body may be a column's name that no grammar
 * takes.
 */
public final class Item {
  private static final String AFTER_A_VALUE = "(?i)(?<=[\\h\\v)'\"])";
  private static final Pattern NAME =
      Pattern.compile(
          AFTER_A_VALUE + "as[\\h\\v]++((?:\"[^\"]*+\")++|[^\\h\\v\"'(),]++)[\\h\\v]*+$");
  private static final Pattern DIRECTION = Pattern.compile(AFTER_A_VALUE + "(asc|desc)[\\h\\v]*+$");

  private final String body;
  private final @Nullable String ending;

  private Item(String body, @Nullable String ending) {
    this.body = body;
    this.ending = ending;
  }

  /** Cuts {@code EXPR [as name]}; the ending is the name. */
  public static Item named(String text) {
    Matcher matcher = NAME.matcher(text);
    if (!matcher.find()) {
      return new Item(text, null);
    }
    String name = matcher.group(1);
    if (name.startsWith("\"")) {
      name = name.substring(1, name.length() - 1).replace("\"\"", "\"");
    }
    return new Item(text.substring(0, matcher.start()), name);
  }

  /** Cuts {@code EXPR [asc|desc]}; the ending is the direction, in lower case. */
  public static Item directed(String text) {
    Matcher matcher = DIRECTION.matcher(text);
    return matcher.find()
        ? new Item(text.substring(0, matcher.start()), matcher.group(1).toLowerCase(Locale.ROOT))
        : new Item(text, null);
  }

  public String body() {
    return body;
  }

  public @Nullable String ending() {
    return ending;
  }
}
