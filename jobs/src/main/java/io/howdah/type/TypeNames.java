package io.howdah.type;

import io.howdah.error.Hints;
import io.howdah.type.DataType.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The types that users may write, in {@code types} and in {@code cast}. */
public final class TypeNames {
  private static final Pattern DECIMAL =
      Pattern.compile("decimal(?: *\\( *(\\d{1,4}) *(?:, *(\\d{1,4}) *)?\\))?");
  private static final int USUAL_PRECISION = 10;
  private static final Map<String, DataType> PLAIN = new LinkedHashMap<>();

  static {
    Stream.of(
            Name.STRING,
            Name.BOOLEAN,
            Name.TINYINT,
            Name.SMALLINT,
            Name.INT,
            Name.BIGINT,
            Name.FLOAT,
            Name.DOUBLE,
            Name.DATE)
        .map(DataType::of)
        .forEach(type -> PLAIN.put(type.toString(), type));
    PLAIN.put("timestamp", DataType.TIMESTAMP);
  }

  private TypeNames() {}

  /** Throws IllegalArgumentException, with a sentence for the user, if there is no such type. */
  public static DataType parse(String written) {
    String text = written.trim().toLowerCase(Locale.ROOT);
    Matcher decimal = DECIMAL.matcher(text);
    if (decimal.matches()) {
      int precision =
          decimal.group(1) == null ? USUAL_PRECISION : Integer.parseInt(decimal.group(1));
      int scale = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
      if (precision < 1 || precision > DataType.WIDEST_DECIMAL || scale > precision) {
        throw new IllegalArgumentException(
            "A decimal has 1 to "
                + DataType.WIDEST_DECIMAL
                + " digits, and no more places than digits.");
      }
      return DataType.decimal(precision, scale);
    }
    DataType type = PLAIN.get(text.equals("integer") ? "int" : text);
    if (type == null) {
      List<String> known = new ArrayList<>(PLAIN.keySet());
      known.add("decimal(p,s)");
      throw new IllegalArgumentException(
          "There is no type " + Hints.quote(written) + ". " + Hints.choices(text, known));
    }
    return type;
  }
}
