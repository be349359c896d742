package io.howdah.expression;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What to write for the functions of Hive and Spark that there are not. */
final class Equivalents {
  private static final Map<String, String> EXPRESSIONS = new HashMap<>();
  private static final Map<String, String> ADVICE = new HashMap<>();

  static {
    same("ifnull", "nvl(x, y)");
    same("iff", "if(condition, x, y)");
    same("nvl2", "if(x is not null, y, z)");
    same("isnull", "x is null");
    same("isnotnull", "x is not null");
    same("equal_null", "x <=> y");
    same("zeroifnull", "coalesce(x, 0)");
    same("nullifzero", "nullif(x, 0)");
    for (String type :
        "tinyint smallint int bigint float double decimal boolean string".split(" ", -1)) {
      same(type, "cast(x as " + type + ")");
    }

    same("mod", "x % y");
    same("pmod", "(x % y + y) % y");
    same("ceiling", "ceil(x)");
    same("negative", "-x");
    same("positive", "+x");
    same("sign signum", "case when x > 0 then 1 when x < 0 then -1 when x = 0 then 0 end");
    same("try_divide", "x / nullif(y, 0)");
    same("try_mod", "x % nullif(y, 0)");

    same("substring mid", "substr(x, 2, 3)");
    same("left", "substr(x, 1, 3)");
    same("right", "substr(x, -3)");
    same("len char_length character_length", "length(x)");
    same("lcase", "lower(x)");
    same("ucase", "upper(x)");
    same("btrim", "trim(x)");
    same("ltrim", "regexp_replace(x, '^ +', '')");
    same("rtrim", "regexp_replace(x, ' +$', '')");
    same("locate position", "instr(x, part)");
    same("contains", "instr(x, part) > 0");
    same("startswith", "instr(x, part) = 1");
    same("endswith", "substr(x, -length(part)) = part");
    same("rlike regexp", "regexp_like(x, 'regex')");
    same("regexp_substr", "regexp_extract(x, 'regex')");
    same("ilike", "lower(x) like lower(y)");
    same("repeat", "rpad(x, 3 * length(x), x)");
    same("space", "rpad('', 3)");
    same("array_join", "concat_ws('-', split(x, ','))");
    same("json_tuple", "get_json_object(x, '$.name')");
    same("parse_url_tuple", "parse_url(x, 'HOST')");

    same("to_date", "date(x)");
    same("to_timestamp to_timestamp_ntz to_timestamp_ltz", "timestamp(x)");
    same("try_to_date", "try_cast(x as date)");
    same("try_to_timestamp", "try_cast(x as timestamp)");
    same("to_unix_timestamp unix_seconds", "unix_timestamp(x)");
    same("timestamp_seconds", "cast(number(x) as timestamp)");
    same("timestamp_micros", "cast(x / 1000000 as timestamp)");
    same("unix_millis", "floor(cast(timestamp(x) as decimal(18,6)) * 1000)");
    same("unix_micros", "cast(timestamp(x) as decimal(18,6)) * 1000000");
    same("unix_date", "datediff(x, '1970-01-01')");
    same("date_from_unix_date", "date_add('1970-01-01', x)");
    same("make_date", "date(concat(lpad(x, 4, '0'), '-', y, '-', z))");
    same("dateadd", "date_add(x, y)");
    same("date_diff", "datediff(x, y)");
    same("dayofmonth", "day(x)");
    same("dayofyear", "number(date_format(x, 'D'))");
    same("dayofweek", "datediff(x, date_trunc('week', date_add(x, 1))) + 2");
    same("weekday", "datediff(x, date_trunc('week', x))");
    same("weekofyear", "ceil(date_format(date_add(date_trunc('week', x), 3), 'D') / 7)");
    same("quarter", "ceil(month(x) / 3)");
    same("dayname", "date_format(x, 'E')");
    same("monthname", "date_format(x, 'MMM')");
    same("last_day", "date_sub(add_months(date_trunc('month', x), 1), 1)");
    same("trunc", "date(date_trunc('month', x))");
    same(
        "convert_timezone",
        "from_utc_timestamp(to_utc_timestamp(x, 'Asia/Tokyo'), 'Europe/Berlin')");

    same("count_if", "count(if(condition, 1, null))");
    same("approx_count_distinct", "count(distinct x)");
    same("mean", "avg(x)");
    same("bool_or any some", "max(condition)");
    same("bool_and every", "min(condition)");

    advise(
        "now current_date curdate current_timestamp localtimestamp",
        "pass the time as a parameter, as in date(:day), so that a rerun gives the same rows");
    advise(
        "extract date_part datepart",
        "write year(x), month(x), day(x), hour(x), minute(x) or second(x)");
    advise("element_at", "write split_part(x, ',', 1), or for JSON get_json_object(x, '$[0]')");
    advise("from_json", "write get_json_object(x, '$.name') for each field");
    advise(
        "first last first_value last_value max_by min_by",
        "keep one row for each key with a dedup step and its order");
    advise("input_file_name", "give the input add-columns: [_file]");
    advise("explode explode_outer", "add a step such as explode: split(x, ',') as item");
  }

  private Equivalents() {}

  /** By the function's name, an expression with the same result. */
  static Map<String, String> expressions() {
    return Collections.unmodifiableMap(EXPRESSIONS);
  }

  static @Nullable String fixFor(String function) {
    String expression = EXPRESSIONS.get(function);
    return expression == null ? ADVICE.get(function) : "write " + expression;
  }

  private static void same(String functions, String expression) {
    put(functions, expression, EXPRESSIONS);
  }

  private static void advise(String functions, String fix) {
    put(functions, fix, ADVICE);
  }

  private static void put(String functions, String text, Map<String, String> table) {
    for (String function : functions.split(" ", -1)) {
      table.put(function, text);
    }
  }
}
