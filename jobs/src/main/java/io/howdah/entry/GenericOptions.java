package io.howdah.entry;

import io.howdah.error.PipelineException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * Hadoop's generic options, such as {@code -fs} and {@code -conf}, wherever they stand in a call.
 */
public final class GenericOptions {
  private static final List<String> NAMES =
      Arrays.asList("-conf", "-fs", "-jt", "-files", "-libjars", "-archives", "-tokenCacheFile");

  private final List<String> generic = new ArrayList<>();
  private final List<String> others = new ArrayList<>();

  /** A {@code -D} is every command's own option, unless it comes before the command. */
  public GenericOptions(List<String> words) {
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (rest.hasNext() && (NAMES.contains(word) || (others.isEmpty() && word.equals("-D")))) {
        generic.add(word);
        generic.add(rest.next());
      } else {
        (others.isEmpty() && word.startsWith("-D") ? generic : others).add(word);
      }
    }
  }

  public List<String> otherWords() {
    return others;
  }

  public Configuration applyTo(Configuration configuration) {
    try {
      return new GenericOptionsParser(configuration, generic.toArray(new String[0]))
          .getConfiguration();
    } catch (IOException e) {
      throw new PipelineException(
          "Cannot use " + String.join(" ", generic) + ": " + e.getMessage());
    }
  }
}
