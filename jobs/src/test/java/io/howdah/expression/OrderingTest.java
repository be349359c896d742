package io.howdah.expression;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.Batch;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSink;
import io.howdah.option.Scalar;
import io.howdah.type.DataType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an item of an order is bound to, and the bytes by which its values order. */
class OrderingTest {

  private static final Comparator<String> BY_BYTES =
      Comparator.comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned);
  private static final Comparator<String> BY_VALUE = Comparator.comparing(BigDecimal::new);

  private final Example example = Example.with("x", null);
  private final Random random = new Random(2);

  @ParameterizedTest
  @CsvSource({"number(x), false", "number(x) asc, false", "text(X) DESC, true", "x + 0 desc, true"})
  void anItemMayEndInItsDirection(String item, boolean descending) {
    assertThat(example.binder().order(Scalar.of(item)).descending).isEqualTo(descending);
  }

  @Test
  void keysOrderAsNumbersDo() {
    assertKeysFollow("number(x)", this::number, BY_VALUE);
  }

  @Test
  void keysKeepTheirOrderWhereTheirFloorGetsLonger() {
    for (int bits : new int[] {0, 7, 47, 55, 56, 63, 64}) {
      BigDecimal edge = new BigDecimal(BigInteger.ONE.shiftLeft(bits));
      assertKeysFollow(
          "number(x)",
          () ->
              (random.nextBoolean() ? edge : edge.negate())
                  .add(BigDecimal.valueOf(5L * (random.nextInt(9) - 4), 1))
                  .toString(),
          BY_VALUE);
    }
  }

  @ParameterizedTest
  @CsvSource({"number(x), -1E300, 1E300", "number(x), -1, 1", "text(x), a, 😀"})
  void nullsComeLastInEitherDirection(String item, String less, String more) {
    assertThat(keys(example, item, less, more, null)).isSortedAccordingTo(Arrays::compareUnsigned);
    assertThat(keys(example, item + " desc", more, less, null))
        .isSortedAccordingTo(Arrays::compareUnsigned);
  }

  @Test
  void keysOrderAsTextDoes() {
    assertKeysFollow("text(x)", this::text, BY_BYTES);
  }

  @Test
  void datesOrderByTheCalendar() {
    List<byte[]> keys = keys(example, "date(x)", "2014-9-30", "1 Oct 2014");
    assertThat(Arrays.compareUnsigned(keys.get(0), keys.get(1))).isNegative();
  }

  @Test
  void aTypedColumnOrdersByItsValueWhateverItsName() {
    Example typed = new Example().and("item desc", DataType.NUMBER, null);

    assertThat(typed.binder().order(Scalar.of("item desc")).descending).isFalse();
    assertThat(keys(typed, "item desc", "1.50").get(0))
        .isEqualTo(keys(typed, "item desc", "1.5").get(0));
    List<byte[]> keys = keys(typed, "item desc", "9", "10");
    assertThat(Arrays.compareUnsigned(keys.get(0), keys.get(1))).isNegative();
  }

  private void assertKeysFollow(String item, Supplier<String> values, Comparator<String> expected) {
    for (int i = 0; i < 200; i++) {
      String[] some = Stream.generate(values).limit(2 + random.nextInt(100)).toArray(String[]::new);
      List<byte[]> keys = keys(example, item, some);
      for (int row = 1; row < some.length; row++) {
        byte[] first = keys.get(row - 1);
        byte[] second = keys.get(row);
        assertThat(Integer.signum(Arrays.compareUnsigned(first, second)))
            .as("%s against %s", some[row - 1], some[row])
            .isEqualTo(Integer.signum(expected.compare(some[row - 1], some[row])));
        assertThat(Arrays.mismatch(first, second))
            .as("no key is a prefix of another")
            .isLessThan(Math.min(first.length, second.length));
      }
    }
  }

  private String number() {
    BigInteger digits = new BigInteger(Example.pick(random, List.of(1, 4, 7, 60, 100)), random);
    BigDecimal value =
        new BigDecimal(
            random.nextBoolean() ? digits : digits.negate(),
            Example.pick(random, List.of(0, 0, 1, 2, -1, 300, -300)));
    return value.setScale(value.scale() + Example.pick(random, List.of(0, 1, 25))).toString();
  }

  private String text() {
    List<String> pieces = List.of("\0", "\1", "\2", "a", "é", "\uffee", "😀");
    return Stream.generate(() -> Example.pick(random, pieces))
        .limit(1 + random.nextInt(2))
        .collect(joining());
  }

  private static List<byte[]> keys(Example table, String item, String... values) {
    Batch batch = table.batch(Example.column(values));
    Vector ordered =
        table
            .kernel(table.binder().order(Scalar.of(item)).value, values.length)
            .evaluate(batch, batch.rows());
    List<byte[]> keys = new ArrayList<>();
    for (int row = 0; row < values.length; row++) {
      ByteSink key = new ByteSink(1);
      ordered.writeOrderKey(row, table.binder().order(Scalar.of(item)).descending, key);
      keys.add(key.toArray());
    }
    return keys;
  }
}
