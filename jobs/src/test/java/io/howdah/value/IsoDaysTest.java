package io.howdah.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.YearMonth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IsoDaysTest {
  @Test
  void givesEachDayOfTheUsualYearsAndNoOther() {
    for (int year = 1948; year < 2052; year++) {
      for (int month = 0; month <= 14; month++) {
        for (int day = 0; day <= 33; day++) {
          boolean usual = year >= 1950 && year < 2050 && month >= 1 && month <= 12;
          long expected =
              usual && YearMonth.of(year, month).isValidDay(day)
                  ? LocalDate.of(year, month, day).toEpochDay()
                  : IsoDays.NONE;
          assertThat(read("%d-%02d-%02d".formatted(year, month, day))).isEqualTo(expected);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2014/01/02", "2014-01-0x", "2014-1-002", " 014-01-02", "2014-01-é"})
  void leavesOtherSpellings(String text) {
    assertThat(read(text)).isEqualTo(IsoDays.NONE);
  }

  private static long read(String text) {
    return IsoDays.usualDay(("x" + text).getBytes(UTF_8), 1);
  }
}
