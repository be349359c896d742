package io.howdah.step;

import io.howdah.option.OptionSpec;
import io.howdah.option.Options;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that is said of a kind of step. Its schema entry, its help and its command are made of this.
 */
public final class Declaration {
  public final String summary;
  public final List<OptionSpec> options;

  /** The words after its command's name in an example. Null for a step that has no command. */
  public final @Nullable String example;

  final BiFunction<Origin, Options, Step> reader;

  Declaration(BiFunction<Origin, Options, Step> reader, String summary, OptionSpec... options) {
    this(reader, summary, Arrays.asList(options), null);
  }

  private Declaration(
      BiFunction<Origin, Options, Step> reader,
      String summary,
      List<OptionSpec> options,
      @Nullable String example) {
    this.reader = reader;
    this.summary = summary;
    this.options = Collections.unmodifiableList(options);
    this.example = example;
  }

  /** The same step, which also runs as a command of its own. */
  Declaration asCommand(String words) {
    return new Declaration(reader, summary, options, words);
  }
}
