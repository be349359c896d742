package io.howdah.expression;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.option.Scalar;
import io.howdah.row.ByteSink;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import io.howdah.row.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderingTest {
  private static final Schema SCHEMA = Schema.untyped(List.of("n", "T"));
  private static final Comparator<String> BY_BYTES =
      Comparator.comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned);
  private static final Comparator<String> BY_VALUE = Comparator.comparing(BigDecimal::new);

  private final Random random = new Random(2);

  @Test
  void keysOrderAsAscendingNumbersThenDescendingTextDo() {
    assertKeysFollow(
        order("number(n) asc", "text(t) DESC"),
        column(0, Comparator.nullsLast(BY_VALUE))
            .thenComparing(column(1, Comparator.nullsLast(BY_BYTES.reversed()))));
  }

  @Test
  void keysOrderAsAscendingTextThenDescendingNumbersDo() {
    assertKeysFollow(
        order("text(t)", "n + 0 desc"),
        column(1, Comparator.nullsLast(BY_BYTES))
            .thenComparing(column(0, Comparator.nullsLast(BY_VALUE.reversed()))));
  }

  @Test
  void datesOrderByTheCalendar() {
    Ordering ordering = order("date(t)");

    assertThat(
            Arrays.compareUnsigned(
                key(ordering, Row.of(null, "2014-9-30")),
                key(ordering, Row.of(null, "1 Oct 2014"))))
        .isNegative();
  }

  @Test
  void aTypedColumnOrdersByItsValueWhateverItsName() {
    Ordering ordering =
        new Example()
            .and("item desc", Type.NUMBER, null)
            .binder()
            .ordering(List.of(Scalar.of("item desc")));

    assertThat(key(ordering, Row.of("1.50"))).isEqualTo(key(ordering, Row.of("1.5")));
    assertThat(Arrays.compareUnsigned(key(ordering, Row.of("9")), key(ordering, Row.of("10"))))
        .isNegative();
  }

  @Test
  void noOrderWritesNothing() {
    assertThat(key(order(), Row.of("1", "a"))).isEmpty();
  }

  private void assertKeysFollow(Ordering ordering, Comparator<Row> expected) {
    for (int i = 0; i < 20_000; i++) {
      Row first = Row.of(number(), text());
      Row second = Row.of(number(), text());
      byte[] firstKey = key(ordering, first);
      byte[] secondKey = key(ordering, second);

      assertThat(Integer.signum(Arrays.compareUnsigned(firstKey, secondKey)))
          .as("%s against %s", first, second)
          .isEqualTo(Integer.signum(expected.compare(first, second)));
      assertThat(Arrays.mismatch(firstKey, secondKey))
          .as("no key is a prefix of another")
          .isLessThan(Math.min(firstKey.length, secondKey.length));
    }
  }

  private String number() {
    BigInteger digits = new BigInteger(Example.pick(random, List.of(1, 4, 7, 60, 100)), random);
    BigDecimal value =
        new BigDecimal(
            random.nextBoolean() ? digits : digits.negate(),
            Example.pick(random, List.of(0, 0, 1, 2, -1, 300, -300)));
    return random.nextInt(10) == 0
        ? null
        : value.setScale(value.scale() + Example.pick(random, List.of(0, 1, 25))).toString();
  }

  private String text() {
    List<String> pieces = List.of("\0", "\1", "\2", "a", "é", "\uffee", "😀");
    String text =
        Stream.generate(() -> Example.pick(random, pieces))
            .limit(random.nextInt(3))
            .collect(joining());
    return text.isEmpty() ? null : text;
  }

  private static Comparator<Row> column(int field, Comparator<String> order) {
    return Comparator.comparing(row -> row.text(field), order);
  }

  private static Ordering order(String... items) {
    return new Binder(SCHEMA, Map.of()).ordering(Stream.of(items).map(Scalar::of).toList());
  }

  private static byte[] key(Ordering ordering, Row row) {
    ByteSink key = new ByteSink(1);
    ordering.writeKey(row, key);
    return key.toArray();
  }
}
