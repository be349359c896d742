package io.howdah.pipeline;

import io.howdah.error.Hints;
import io.howdah.option.Scalar;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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

  /** The shortest of the day, the hour and the minute that it names; null if it names none. */
  public @Nullable ChronoUnit finestUnit() {
    Set<String> names = variables();
    if (names.contains("minute")) {
      return ChronoUnit.MINUTES;
    }
    if (names.contains("hour")) {
      return ChronoUnit.HOURS;
    }
    return names.contains("date") || names.contains("day") ? ChronoUnit.DAYS : null;
  }

  /** As {@link #fillKnown}, but still a template. */
  public PathTemplate with(Map<String, String> values) {
    return new PathTemplate(new Scalar(fillKnown(values), source.place()));
  }

  /** The text with these variables replaced by their values, and the others kept. */
  public String fillKnown(Map<String, String> values) {
    return fill(literal -> literal, name -> values.getOrDefault(name, "${" + name + "}"));
  }

  /**
   * Refuses values that would lead the path out of the folders before them. A value that starts the
   * path has none before it.
   */
  public void checkConfined(Map<String, String> values) {
    String[] names = source.text().split("/", -1);
    for (int i = source.text().startsWith("${") ? 1 : 0; i < names.length; i++) {
      if (names[i].contains("${")) {
        String filled = new PathTemplate(Scalar.of(names[i])).fillKnown(values);
        if (leadsUp(filled)) {
          throw source.wrong(
              "In the path "
                  + Hints.quote(source.text())
                  + ", "
                  + names[i]
                  + " is "
                  + Hints.quote(filled)
                  + ", which leads out of the folders before it."
                  + "\n  fix: give a value without .., or start the path with the parameter");
        }
      }
    }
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
    return parentAbove(variables());
  }

  /** As {@link #fixedParent}, but it may hold parameters. */
  public String undatedParent() {
    return parentAbove(PERIOD_VARIABLES);
  }

  private String parentAbove(Collection<String> variables) {
    String text = source.text().replaceAll("(?<=[^/])/+$", "");
    int end =
        variables.stream()
            .mapToInt(name -> text.indexOf("${" + name + "}"))
            .filter(position -> position >= 0)
            .min()
            .orElse(text.length());
    return text.substring(0, text.lastIndexOf('/', end) + 1);
  }

  @Override
  public String toString() {
    return source.text();
  }

  private static boolean leadsUp(String relative) {
    int depth = 0;
    for (String name : relative.split("/", -1)) {
      if (name.equals("..") && --depth < 0) {
        return true;
      }
      depth += name.matches("\\.{0,2}") ? 0 : 1;
    }
    return false;
  }
}
