package io.howdah.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.row.Column;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;

/** Reads the names of {@code key=value} folders as Hive writes them. */
final class PartitionFolders {
  private static final String NULL_VALUE = "__HIVE_DEFAULT_PARTITION__";
  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
  private static final int ESCAPE_LENGTH = 3;

  private PartitionFolders() {}

  /** The values that hold inside a folder, given those that hold around it. */
  static Map<String, String> enter(Path folder, Map<String, String> outer) {
    String name = folder.getName();
    int equals = name.indexOf('=');
    String key = unescape(name.substring(0, Math.max(equals, 0)));
    if (Column.fold(key).isEmpty()) {
      return outer;
    }
    if (outer.keySet().stream().map(Column::fold).anyMatch(Column.fold(key)::equals)) {
      throw new RunException(
          PathResolver.shown(folder)
              + " repeats the folder key "
              + Hints.quote(key)
              + "\n  fix: rename one of the folders");
    }
    String value = name.substring(equals + 1);
    Map<String, String> values = new LinkedHashMap<>(outer);
    values.put(key, value.equals(NULL_VALUE) ? "" : unescape(value));
    return values;
  }

  private static String unescape(String text) {
    StringBuilder plain = new StringBuilder();
    int end = 0;
    for (Matcher run = ESCAPES.matcher(text); run.find(); end = run.end()) {
      byte[] bytes = new byte[run.group().length() / ESCAPE_LENGTH];
      for (int i = 0; i < bytes.length; i++) {
        int digits = run.start() + i * ESCAPE_LENGTH + 1;
        bytes[i] = (byte) Integer.parseInt(text.substring(digits, digits + 2), 16);
      }
      plain.append(text, end, run.start()).append(new String(bytes, UTF_8));
    }
    return plain.append(text, end, text.length()).toString();
  }
}
