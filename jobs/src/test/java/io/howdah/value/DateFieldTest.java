package io.howdah.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DateFieldTest {
  @Test
  void everyDayIsPutTogetherAgainFromItsFields() {
    LongStream days = LongStream.rangeClosed(Calendar.FIRST_DAY, Calendar.LAST_DAY);

    assertThat(days.filter(day -> fromFields(day).toEpochDay() != day).findFirst()).isEmpty();
  }

  private static LocalDate fromFields(long day) {
    return LocalDate.of(DateField.YEAR.of(day), DateField.MONTH.of(day), DateField.DAY.of(day));
  }
}
