package io.howdah.step;

import io.howdah.error.Hints;
import io.howdah.option.Scalar;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path as the user wrote it, in which {@code ${name}} stands for a parameter or the period. */
public final class PathTemplate {
  public static final List<String> PERIOD_VARIABLES =
      Collections.unmodifiableList(Arrays.asList("date", "year", "month", "day", "hour", "minute"));

  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^{}]*)\\}");

  private final Scalar source;

  public PathTemplate(Scalar source) {
    this.source = source;
    if (source.text().trim().isEmpty()) {
      throw source.wrong("A path cannot be empty.");
    }
    if (VARIABLE.matcher(source.text()).replaceAll("").contains("${")) {
      throw source.wrong("The path " + Hints.quote(source.text()) + " has a ${ with no closing }.");
    }
  }

  public Scalar source() {
    return source;
  }

  public Set<String> variables() {
    Set<String> names = new LinkedHashSet<>();
    for (Matcher variable = VARIABLE.matcher(source.text()); variable.find(); ) {
      names.add(variable.group(1));
    }
    return names;
  }

  /** Whether it uses a variable of the period. */
  public boolean dated() {
    return !Collections.disjoint(variables(), PERIOD_VARIABLES);
  }

  /** The path with its literal parts and its variables' names each put through a function. */
  public String fill(UnaryOperator<String> literal, UnaryOperator<String> variable) {
    String text = source.text();
    StringBuilder filled = new StringBuilder();
    int end = 0;
    for (Matcher found = VARIABLE.matcher(text); found.find(); end = found.end()) {
      filled.append(literal.apply(text.substring(end, found.start())));
      filled.append(variable.apply(found.group(1)));
    }
    return filled.append(literal.apply(text.substring(end))).toString();
  }

  /**
   * The deepest folder above this path that no variable affects, with its last slash: {@code out/}
   * for {@code out/${country}/orders}, and nothing for {@code orders}.
   */
  public String fixedParent() {
    String text = source.text().replaceAll("(?<=[^/])/+$", "");
    int variable = text.indexOf("${");
    return text.substring(0, text.lastIndexOf('/', variable < 0 ? text.length() : variable) + 1);
  }

  @Override
  public String toString() {
    return source.text();
  }
}
