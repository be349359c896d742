package io.howdah.row;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names of number types in {@link Column#storedAs}, and how they combine. */
public final class StoredAs {
  public static final String INT64 = "int64";
  public static final String FLOAT = "float";
  public static final String DOUBLE = "double";

  /** The most digits that Hive and Spark allow a decimal. */
  public static final int WIDEST_DECIMAL = 38;

  private static final Pattern WITHIN_INT64 = Pattern.compile("u?int(8|16|32)|int64");
  private static final Pattern DECIMAL = Pattern.compile("decimal\\(\\d+,(\\d+)\\)");

  private StoredAs() {}

  public static String decimal(int precision, int scale) {
    return "decimal(" + precision + "," + scale + ")";
  }

  public static boolean isWhole(@Nullable String type) {
    return type != null && WITHIN_INT64.matcher(type).matches();
  }

  public static boolean isFloating(@Nullable String type) {
    return FLOAT.equals(type) || DOUBLE.equals(type);
  }

  /** The type for sums of a type's values; null when there is no telling. */
  public static @Nullable String roomier(@Nullable String type) {
    Matcher decimal = DECIMAL.matcher(String.valueOf(type));
    if (decimal.matches() && Integer.parseInt(decimal.group(1)) <= WIDEST_DECIMAL) {
      return decimal(WIDEST_DECIMAL, Integer.parseInt(decimal.group(1)));
    }
    return isWhole(type) ? INT64 : isFloating(type) ? DOUBLE : null;
  }

  /** The type for the values of both; null when they are of different kinds. */
  public static @Nullable String common(@Nullable String first, @Nullable String second) {
    if (Objects.equals(first, second)) {
      return first;
    }
    return Objects.equals(roomier(first), roomier(second)) ? roomier(first) : null;
  }
}
