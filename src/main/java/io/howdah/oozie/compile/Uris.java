package io.howdah.oozie.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.plan.properties.PropertyText;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes paths in the forms that Oozie takes. */
final class Uris {
  private static final Pattern FILE_SYSTEM =
      Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:(?://[^/]*|(?=/))");

  private Uris() {}

  static boolean isAbsolute(String path) {
    return path.startsWith("/") || fileSystemOf(path).isPresent();
  }

  /** The scheme and authority, as in {@code hdfs://host:8020}, if the path has them. */
  static Optional<String> fileSystemOf(String path) {
    Matcher found = FILE_SYSTEM.matcher(path);
    return found.lookingAt() ? Optional.of(found.group()) : Optional.empty();
  }

  /** Whether XML, EL, globs and URIs all take it as it stands. */
  static boolean isPlain(String path) {
    return path.matches("[\\w./:=@+-]*");
  }

  /** Escaped for a URI. */
  static String inUri(String path) {
    return Pattern.compile("[^\\w./:=@+-]+")
        .matcher(path)
        .replaceAll(
            odd -> URLEncoder.encode(odd.group(), UTF_8).replace("+", "%20").replace("*", "%2A"));
  }

  /** As a job property, in which {@code <prepare>} will find no glob. */
  static String withoutGlobs(String path) {
    return Pattern.compile("[*?\\[\\]{}]")
        .matcher(PropertyText.encodeForVariable(path).replace("@{", "${"))
        .replaceAll(glob -> String.format(Locale.ROOT, "%%u%04X", (int) glob.group().charAt(0)));
  }
}
