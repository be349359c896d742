package io.howdah.expression;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.expression.kernel.TimeFunctions;
import io.howdah.expression.kernel.ZoneShift;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import io.howdah.value.TimePrinter;
import io.howdah.value.TruncationUnit;
import io.howdah.value.ZoneOffsets;
import java.util.Arrays;
import java.util.List;

/** The functions of dates and timestamps. A timestamp has no zone, and counts as one in UTC. */
final class TimeBuiltins {
  static final String PATTERN_FIX =
      "write it with java.time's letters, whose case matters: 'dd/MM/yyyy HH:mm:ss'";

  private TimeBuiltins() {}

  static List<Builtin> all() {
    return Arrays.asList(
        new Builtin("year(x)", TimeBuiltins::datePart),
        new Builtin("month(x)", TimeBuiltins::datePart),
        new Builtin("day(x)", TimeBuiltins::datePart),
        new Builtin("hour(x)", TimeBuiltins::timePart),
        new Builtin("minute(x)", TimeBuiltins::timePart),
        new Builtin("second(x)", TimeBuiltins::timePart),
        new Builtin("date_add(x, days)", TimeBuiltins::addDays),
        new Builtin("date_sub(x, days)", TimeBuiltins::addDays),
        new Builtin("add_months(x, months)", TimeBuiltins::addMonths),
        new Builtin("datediff(end, start)", TimeBuiltins::daysBetween),
        new Builtin("date_trunc(unit, x)", TimeBuiltins::truncate),
        new Builtin("date_format(x, pattern)", call -> format(call, call.timestamp(0))),
        new Builtin("unix_timestamp(x[, pattern])", TimeBuiltins::toSeconds),
        new Builtin("from_unixtime(seconds[, pattern])", TimeBuiltins::fromSeconds),
        new Builtin("timestamp_millis(milliseconds)", TimeBuiltins::fromMillis),
        new Builtin("from_utc_timestamp(x, zone)", TimeBuiltins::shift),
        new Builtin("to_utc_timestamp(x, zone)", TimeBuiltins::shift));
  }

  private static Expression datePart(Arguments call) {
    return call.safe(TimeFunctions.DatePart.class, Types.INT, call.date(0));
  }

  private static Expression timePart(Arguments call) {
    return call.safe(TimeFunctions.TimePart.class, Types.INT, call.timestamp(0));
  }

  private static Expression addDays(Arguments call) {
    return call.fallible(TimeFunctions.AddDays.class, DataType.DATE, call.date(0), call.whole(1));
  }

  private static Expression addMonths(Arguments call) {
    return call.fallible(TimeFunctions.AddMonths.class, DataType.DATE, call.date(0), call.whole(1));
  }

  private static Expression daysBetween(Arguments call) {
    return call.safe(TimeFunctions.AddDays.class, Types.INT, call.date(0), call.date(1));
  }

  private static Expression truncate(Arguments call) {
    String unit =
        call.get(0)
            .constant(
                "unit",
                TruncationUnit::named,
                "write one of "
                    + Hints.list(
                        Arrays.stream(TruncationUnit.values())
                            .map(String::valueOf)
                            .collect(toList())));
    return call.safe(
        TruncationUnit.named(unit).places() == 0
            ? TimeFunctions.Truncate.class
            : TimeFunctions.TruncateFraction.class,
        DataType.TIMESTAMP,
        Arguments.literal(unit),
        call.timestamp(1));
  }

  private static Expression format(Arguments call, Expression timestamp) {
    String pattern =
        call.size() == 1
            ? "yyyy-MM-dd HH:mm:ss"
            : call.get(1).constant("pattern", TimePrinter::new, PATTERN_FIX);
    return call.safe(
        TimeFunctions.Format.class, DataType.STRING, timestamp, Arguments.literal(pattern));
  }

  private static Expression toSeconds(Arguments call) {
    return call.safe(
        TimeFunctions.ToSeconds.class,
        DataType.BIGINT,
        ConversionBuiltins.time(call, DataType.TIMESTAMP));
  }

  /**
   * A fraction is cut off towards zero, as in Spark, where {@code ms / 1000} is the usual idiom.
   */
  private static Expression fromSeconds(Arguments call) {
    Bound seconds = call.get(0);
    Bound number = seconds.with(seconds.asNumber());
    return format(call, seconds.with(number.cast(DataType.BIGINT)).cast(DataType.TIMESTAMP));
  }

  private static Expression fromMillis(Arguments call) {
    return call.fallible(TimeFunctions.FromMillis.class, DataType.TIMESTAMP, call.whole(0));
  }

  private static Expression shift(Arguments call) {
    Expression zone = call.text(1);
    if (zone.isLiteral() && zone.value() != null) {
      call.get(1).constant("zone", ZoneOffsets::new, ZoneShift.ZONE_FIX);
    }
    Expression timestamp = call.timestamp(0);
    return call.fallible(ZoneShift.class, timestamp.type(), timestamp, zone);
  }
}
