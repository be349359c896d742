package io.howdah.sandbox;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** What a POSIX shell makes of text. */
final class Shell {
  private static final Pattern PLAIN = Pattern.compile("[\\w./-]+");

  private Shell() {}

  /** Whether the path is one word unquoted, in a shell, a URI and a class path alike. */
  static boolean isPlain(Path path) {
    return PLAIN.matcher(path.toString()).matches();
  }

  static String quote(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }
}
