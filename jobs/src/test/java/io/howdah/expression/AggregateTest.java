package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.BadValueException;
import io.howdah.option.Scalar;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import io.howdah.row.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AggregateTest {
  private static final List<String> VALUES =
      Arrays.asList("9", "10.0", "10", null, "-0.50", "-.5", "999999999999999999", "1e-20", null);

  @ParameterizedTest
  @CsvSource({
    "count(*), 9",
    "count(x), 7",
    "sum(x), 1000000000000000027.00000000000000000001",
    "avg(x), 142857142857142861",
    "min(number(x)), -0.5",
    "max(case when x < 11 then number(x) end), 10",
    "min(text(x)), -.5",
    "max(text(x)), 999999999999999999",
    "max(x > 10), true"
  })
  void anyOrderOfMergesGivesTheSameValue(String call, String expected) {
    Aggregate aggregate = bind(call);
    Random random = new Random(3);
    for (int round = 0; round < 200; round++) {
      List<byte[]> states = new ArrayList<>(List.of(written(aggregate::empty)));
      VALUES.forEach(value -> states.add(written(state -> aggregate.start(Row.of(value), state))));
      while (states.size() > 1) {
        Collections.shuffle(states, random);
        states.add(merge(aggregate, states.remove(0), states.remove(0)));
      }

      assertThat(finish(aggregate, states.get(0))).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "count(*), 0",
    "count(distinct x), 0",
    "sum(x),",
    "avg(x),",
    "min(number(x)),",
    "max(date(x)),"
  })
  void noRowsGiveZeroOrNull(String call, String expected) {
    Aggregate aggregate = bind(call);

    assertThat(finish(aggregate, written(aggregate::empty))).isEqualTo(expected);
  }

  @Test
  void anExtremeKeepsItsType() {
    assertThat(bind("max(date(x))").column().type()).isEqualTo(Type.DATE);
  }

  @Test
  void aBadValueLeavesTheStateUnwritten() {
    ByteSink state = new ByteSink();

    assertThatThrownBy(() -> bind("sum(x)").start(Row.of("many"), state))
        .isInstanceOf(BadValueException.class)
        .hasMessageContaining("column x: 'many'");
    assertThat(state.size()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"count(distinct x), 7", "count(distinct number(x)), 5"})
  void aDistinctCountTellsValuesApartByTheirType(String call, int expected) {
    Aggregate aggregate = bind(call);
    byte[] state = written(aggregate::empty);
    for (int i = distinctValues(aggregate, VALUES); i > 0; i--) {
      state = merge(aggregate, state, written(aggregate::one));
    }

    assertThat(aggregate.distinct()).isTrue();
    assertThat(finish(aggregate, state)).isEqualTo(String.valueOf(expected));
  }

  @Test
  void aDistinctCountTakesEveryValueOfATypedFile() {
    Aggregate aggregate =
        new Example()
            .and("x", Type.NUMBER, null)
            .binder()
            .aggregate(Scalar.of("count(distinct x) as n"));

    assertThat(distinctValues(aggregate, List.of("1.0", "1", "NaN", "NaN", "Infinity")))
        .isEqualTo(3);
  }

  private static int distinctValues(Aggregate aggregate, List<String> values) {
    Set<String> seen = new HashSet<>();
    for (String value : values) {
      ByteSink bytes = new ByteSink();
      if (aggregate.writeDistinctValue(Row.of(value), bytes)) {
        seen.add(Arrays.toString(bytes.toArray()));
      }
    }
    return seen.size();
  }

  private static Aggregate bind(String call) {
    return Example.with("x", null).binder().aggregate(Scalar.of(call + " as result"));
  }

  private static byte[] merge(Aggregate aggregate, byte[] first, byte[] second) {
    ByteSource a = new ByteSource().at(first, 0);
    ByteSource b = new ByteSource().at(second, 0);
    byte[] merged = written(state -> aggregate.merge(a, b, state));
    assertThat(List.of(a.position(), b.position())).containsExactly(first.length, second.length);
    return merged;
  }

  private static String finish(Aggregate aggregate, byte[] state) {
    ByteSource source = new ByteSource().at(state, 0);
    Row out = new Row(1);
    aggregate.finish(source, out, 0);
    assertThat(source.position()).isEqualTo(state.length);
    return out.text(0);
  }

  private static byte[] written(Consumer<ByteSink> writer) {
    ByteSink sink = new ByteSink();
    writer.accept(sink);
    return sink.toArray();
  }
}
