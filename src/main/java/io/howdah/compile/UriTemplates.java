package io.howdah.compile;

import static java.util.stream.Collectors.joining;

import io.howdah.step.PathTemplate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Writes a pipeline's paths as datasets' URI templates, whose EL can compare text but not edit it.
 */
final class UriTemplates {
  private static final String ROOT = "coord:conf('" + property(JobProperties.ROOT) + "')";

  /** A slash sorts just before {@code 0}, and a scheme after it. */
  private static final String ROOT_IS_PATH = "root lt '0'";

  private static final List<String> SCHEMES = List.of("hdfs", "webhdfs", "viewfs");

  private final Member member;
  private final Set<String> parameters = new LinkedHashSet<>();

  UriTemplates(Member member) {
    this.member = member;
  }

  /** The job property that holds another's value escaped for a URI. */
  static String property(String name) {
    return "howdah.uri." + name;
  }

  /** Those that the templates so far use. */
  Set<String> parameters() {
    return parameters;
  }

  String of(PathTemplate path) {
    return before(path.toString()) + path.fill(Locations::inUri, this::variable);
  }

  /** What makes the path a full URI. */
  private String before(String path) {
    if (Locations.isAbsolute(path)) {
      return path.startsWith("/") ? "${" + fileSystem() + "}" : "";
    }
    return member.parameters().keySet().stream()
        .filter(name -> path.startsWith("${" + name + "}"))
        .findFirst()
        .map(this::beforeParameter)
        .orElse(when(ROOT_IS_PATH, "nameNode") + "${" + ROOT + "}/");
  }

  /** A leading parameter's value may be absolute, a URI, or below the root. */
  private String beforeParameter(String name) {
    String value = "coord:conf('" + property(name) + "')";
    String isAbsolute = startsWithSlash(value, "");
    String isUri =
        SCHEMES.stream()
            .map(scheme -> startsWithSlash(value, scheme + ":"))
            .collect(joining(" or "));
    String isRelative = "not (" + isAbsolute + " or " + isUri + ")";
    return when(isAbsolute, fileSystem())
        + when(isRelative + " and " + ROOT_IS_PATH, "nameNode")
        + when(isRelative, ROOT)
        + when(isRelative, "'/'");
  }

  private String fileSystem() {
    return member.rootFileSystem().map(own -> "'" + own + "'").orElse("nameNode");
  }

  private static String startsWithSlash(String value, String after) {
    return value + " ge '" + after + "/' and " + value + " lt '" + after + "0'";
  }

  private static String when(String condition, String value) {
    return "${" + condition + " ? " + value + " : ''}";
  }

  private String variable(String name) {
    if (!PathTemplate.PERIOD_VARIABLES.contains(name)) {
      parameters.add(name);
      return El.inCoordinator(property(name));
    }
    if (member.timetable().frequency().wholeDays()
        && (name.equals("hour") || name.equals("minute"))) {
      return "00";
    }
    return name.equals("date")
        ? "${YEAR}-${MONTH}-${DAY}"
        : "${" + name.toUpperCase(Locale.ROOT) + "}";
  }
}
