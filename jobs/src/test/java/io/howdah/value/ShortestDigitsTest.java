package io.howdah.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ShortestDigitsTest {
  @Test
  void givesTheDigitsThatJacksonPrints() {
    Random random = new Random(1);
    int covered = 0;
    for (int i = 0; i < 1_000_000; i++) {
      // Few bits make ties, and few digits make short results.
      long mantissa = random.nextLong() >> (i % 3 == 0 ? random.nextInt(60) : 0);
      double value =
          i % 3 == 1
              ? mantissa % Decimal.power(1 + random.nextInt(17)) / Math.pow(10, random.nextInt(23))
              : Math.scalb((double) mantissa, -random.nextInt(90));
      if (ShortestDigits.covers(value)) {
        covered++;
        assertThat(ShortestDigits.of(value, new Decimal()).toBigDecimal())
            .isEqualByComparingTo(Floats.toString(value, false));
      }
    }
    assertThat(covered).isGreaterThan(500_000);
  }
}
