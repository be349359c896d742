package io.howdah.oozie.compile;

import java.util.Set;
import javax.lang.model.SourceVersion;

/** Pieces of Oozie's expression language. */
final class El {
  private static final Set<String> KEYWORDS =
      Set.of("and", "or", "not", "eq", "ne", "lt", "gt", "le", "ge", "div", "mod", "empty");

  private El() {}

  /** A job property's value in a workflow. */
  static String inWorkflow(String property) {
    return "${" + (isVariable(property) ? property : "wf:conf('" + property + "')") + "}";
  }

  /** A job property's value in a coordinator. */
  static String inCoordinator(String property) {
    return "${" + (isVariable(property) ? property : "coord:conf('" + property + "')") + "}";
  }

  /** What evaluates to exactly this text. */
  static String literal(String text) {
    boolean atRisk = text.contains("${") || text.contains("#{") || text.contains("\\");
    return atRisk ? text.replaceAll("[$#\\\\]", "\\${'$0'}").replace("\\", "\\\\") : text;
  }

  /** Oozie's evaluator takes neither its own keywords nor Java's as variables. */
  private static boolean isVariable(String name) {
    return name.matches("[A-Za-z]\\w*")
        && !KEYWORDS.contains(name)
        && !SourceVersion.isKeyword(name);
  }
}
