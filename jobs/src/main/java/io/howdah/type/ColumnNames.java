package io.howdah.type;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads an option that gives names to new columns. */
public final class ColumnNames {
  private ColumnNames() {}

  /** Untyped columns; none if the option is absent. */
  public static Schema read(Options options, String key) {
    List<Scalar> names = options.listOrEmpty(key);
    if (names.size() > Schema.MOST_COLUMNS) {
      throw options.wrong(key, "has more names than the limit of 10,000 columns");
    }
    Set<String> seen = new HashSet<>();
    for (Scalar name : names) {
      String folded = Column.fold(name.text());
      if (folded.isEmpty()) {
        throw name.wrong("A name in " + key + " cannot be empty.");
      }
      if (!seen.add(folded)) {
        throw name.wrong(key + " repeats " + Hints.quote(name.text()) + ". Rename one.");
      }
    }
    return Schema.untyped(names.stream().map(Scalar::text).collect(toList()));
  }
}
