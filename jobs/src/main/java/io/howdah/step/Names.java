package io.howdah.step;

import io.howdah.error.Hints;
import io.howdah.option.Scalar;
import java.util.regex.Pattern;

/** The names that become parts of property keys, folder names and Oozie node names. */
public final class Names {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9_-]{0,63}");
  private static final Pattern STAGE = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9_.-]{0,99}");
  private static final Pattern PIPELINE = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]{0,63}");
  private static final Pattern PARAMETER = Pattern.compile("[A-Za-z_][A-Za-z0-9_]{0,63}");

  private Names() {}

  public static Scalar table(Scalar name) {
    return checked(name, NAME, "table", "letters, digits, _ and -");
  }

  /** A stage's name or a run's id, which leave room for suffixes to a table's name. */
  public static Scalar stage(Scalar name) {
    return checked(name, STAGE, "stage or run", "letters, digits, _ and -");
  }

  public static Scalar pipeline(Scalar name) {
    return checked(
        name, PIPELINE, "pipeline", "letters, digits, _, - and ., a letter or digit first");
  }

  public static Scalar parameter(Scalar name) {
    return checked(name, PARAMETER, "parameter", "letters, digits and _, and no digit first");
  }

  private static Scalar checked(Scalar name, Pattern form, String kind, String allowed) {
    if (!form.matcher(name.text()).matches()) {
      throw name.wrong(
          Hints.quote(name.text())
              + " cannot name a "
              + kind
              + ". Use up to 64 ASCII "
              + allowed
              + ".");
    }
    return name;
  }
}
