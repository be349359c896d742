package io.howdah.command;

import io.howdah.error.PipelineException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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

  /** A {@code -D} is every command's own option, so one before the command is moved behind it. */
  public GenericOptions(List<String> words) {
    List<String> properties = new ArrayList<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (rest.hasNext() && NAMES.contains(word)) {
        Collections.addAll(generic, word, rest.next());
      } else if (rest.hasNext() && others.isEmpty() && word.equals("-D")) {
        Collections.addAll(properties, word, rest.next());
      } else {
        (others.isEmpty() && word.startsWith("-D") ? properties : others).add(word);
      }
    }
    others.addAll(Math.min(1, others.size()), properties);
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
