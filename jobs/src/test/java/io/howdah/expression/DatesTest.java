package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.BadValueException;
import io.howdah.error.PipelineException;
import io.howdah.expression.tree.Expression;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  @ParameterizedTest
  @CsvSource({
    "year(d), 2016-02-29, 2016",
    "month(d), 29 Feb 2016, 2",
    "day(d), 2016-02-29T23:59:59-08:00, 29",
    "day(timestamp(d)), 1969-12-31 23:59:59.5, 31",
    "year(date(d)) + month('2014-03-01'), 0001-01-01, 4",
    "year(d), ,",
    "year(null), x,"
  })
  void takesADateApart(String expression, String text, String expected) {
    assertThat(Example.with("d", text).value(expression)).isEqualTo(expected);
  }

  @Test
  void onlyADateHasAYear() {
    assertThatThrownBy(() -> Example.with("d", "soon").value("year(d)"))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining("column d: 'soon' is not a date");
    assertThatThrownBy(() -> Example.with("d", "1").bind("year(number(d))"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("where a date is needed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2014-01-02",
        "2014-1-2",
        "2014/01/02",
        "2014.1.2",
        "20140102",
        " 2014-01-02 ",
        "2 Jan 2014",
        "02-JAN-2014",
        "02JAN2014",
        "2. January 2014",
        "Jan 2, 2014",
        "2014-Jan-02",
        "2014-01-02 23:59",
        "2014-01-02T23:59:59-08:00"
      })
  void readsEveryUnambiguousSpelling(String text) {
    assertThat(Example.with("d", text).value("date(d)")).isEqualTo("2014-01-02");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "01/02/2014",
        "2.1.2014",
        "14-01-02",
        "2 Jan 14",
        "Jan 2014",
        "Jan 122014",
        "2014-01",
        "2014",
        "2014-02-29",
        "2014-13-01",
        "2014-01/02",
        "0000-01-01",
        "2014-01-02x",
        "2014-01-023",
        "2014-01-02 24:00",
        "2014-01-02 3:04 PM",
        "2 Ju 2014",
        "2 Janx 2014",
        " ",
        "é"
      })
  void refusesWhatIsAmbiguousOrNoDay(String text) {
    assertThatThrownBy(() -> Example.with("d", text).value("date(d)"))
        .isInstanceOf(BadValueException.class)
        .hasMessageContainingAll("column d: '" + text + "' is not a date", "date(d, 'd/M/yyyy')");
  }

  @ParameterizedTest
  @CsvSource({
    "2014-01-02, 2014-01-02 00:00:00",
    "2014-1-2 3:04, 2014-01-02 03:04:00",
    "2014-01-02T03:04:05.120Z, 2014-01-02 03:04:05.12",
    "2014-01-02 03:04:10.000 UTC, 2014-01-02 03:04:10",
    "2 Jan 2014 03:04:10 GMT, 2014-01-02 03:04:10",
    "2014-01-01 00:30:00+01:00, 2013-12-31 23:30:00",
    "2014-01-01 00:30:00 -0130, 2014-01-01 02:00:00"
  })
  void aTimestampHasOneSpellingInUtc(String text, String expected) {
    assertThat(Example.with("t", text).value("timestamp(t)")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "01/02/2014, dd/MM/yyyy, 2014-02-01 00:00:00",
    "1/2/14 3:04 pm, M/d/yy h:mm a, 2014-01-02 15:04:00",
    "2014010203, yyyyMMddHH, 2014-01-02 03:00:00",
    "02/JAN/2014:03:04:05 +0100, dd/MMM/uuuu:HH:mm:ss Z, 2014-01-02 02:04:05",
    "2014-07-01 12:00 Europe/Berlin, yyyy-MM-dd HH:mm VV, 2014-07-01 10:00:00"
  })
  void readsByAPattern(String text, String pattern, String expected) {
    assertThat(Example.with("t", text).value("timestamp(t, '" + pattern + "')"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "2014-07-01 12:00 PST, 2014-07-01 20:00:00",
    "2014-01-01 12:00 pdt, 2014-01-01 19:00:00",
    "2014-07-01 12:00 CET, 2014-07-01 11:00:00",
    "2014-11-02 01:30 PDT, 2014-11-02 08:30:00",
    "2014-11-02 01:30 PST, 2014-11-02 09:30:00",
    "2014-07-01 12:00 GMT, 2014-07-01 12:00:00",
    "2014-07-01 12:00 UTC, 2014-07-01 12:00:00",
    "2014-07-01 12:00 Europe/Berlin, 2014-07-01 10:00:00"
  })
  void aZonesAbbreviationIsItsFixedOffset(String text, String expected) {
    assertThat(Example.with("t", text).value("timestamp(t, 'yyyy-MM-dd HH:mm z')"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"BST", "IST", "CST"})
  void anAbbreviationWithSeveralMeaningsIsABadValue(String zone) {
    Example example = Example.with("t", "2014-07-01 12:00 " + zone);
    assertThatThrownBy(() -> example.value("timestamp(t, 'yyyy-MM-dd HH:mm z')"))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining("by its offset");
  }

  @ParameterizedTest
  @CsvSource({
    "1/2/69, d/M/yy, 1969-02-01",
    "1/2/68, d/M/yy, 2068-02-01",
    "990102, uuMMdd, 1999-01-02",
    "290200, ddMMyy, 2000-02-29"
  })
  void aYearOfTwoDigitsIsFrom1969To2068(String text, String pattern, String expected) {
    assertThat(Example.with("d", text).value("date(d, '" + pattern + "')")).isEqualTo(expected);
  }

  @Test
  void theDayOfTheYearServesWithoutAMonth() {
    assertThat(Example.with("d", "2014-032").value("date(d, 'yyyy-DDD')")).isEqualTo("2014-02-01");
  }

  @Test
  void aPatternDoesNotMoveADayThatDoesNotExist() {
    assertThatThrownBy(() -> Example.with("d", "30/02/2014").value("date(d, 'dd/MM/yyyy')"))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining("column d: '30/02/2014' is not a date in the given pattern");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "YYYY-MM-dd",
        "yyyy-mm-dd",
        "yyyy-MM",
        "yyyy-MM-DD",
        "D MMM yyyy",
        "yyyy-MM-dd hh:mm",
        "%Y-%m-%d",
        "yyyy-MM-dd{",
        "]"
      })
  void aPatternThatCanReadNothingIsRefusedBeforeTheRun(String pattern) {
    assertThatThrownBy(() -> Example.with("d", null).select("date(d, '" + pattern + "') as x"))
        .isInstanceOf(PipelineException.class)
        .hasMessageContainingAll("The pattern '" + pattern + "' cannot be used", "dd/MM/yyyy");
  }

  @Test
  void agreesWithJavaTimeAndOrdersAsItDoes() {
    Random random = new Random(1);
    Example example = Example.with("a", null).and("b", null);
    Expression date = example.bind("date(a)");
    Expression earlier = example.bind("timestamp(a) < timestamp(b)");
    DateTimeFormatter english = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);
    for (int i = 0; i < 5000; i++) {
      LocalDate day = LocalDate.of(2, 1, 1).plusDays(random.nextInt(3_600_000));
      var first =
          day.atStartOfDay().plusNanos(random.nextInt(30) * 50_000_000L).atOffset(ZoneOffset.UTC);
      var second =
          LocalDateTime.from(first)
              .withNano(random.nextInt(4) * 250_000_000)
              .atOffset(ZoneOffset.ofHours(random.nextInt(3) - 1));

      assertThat(example.evaluate(date, List.of(Arrays.asList(english.format(day), null))))
          .containsExactly(day.toString());
      assertThat(example.evaluate(earlier, List.of(List.of(first.toString(), second.toString()))))
          .containsExactly(String.valueOf(first.isBefore(second)));
    }
  }
}
