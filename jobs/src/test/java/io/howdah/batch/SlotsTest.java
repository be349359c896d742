package io.howdah.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.bytes.ByteSink;
import io.howdah.type.DataType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SlotsTest {
  private final Random random = new Random(1);

  static Stream<Arguments> columns() {
    return Stream.of(
        column(DataType.BIGINT, "0", "-1", "255", "9223372036854775807", "-9223372036854775808"),
        column(DataType.BIGINT, "7", null),
        column(DataType.NUMBER, "1.50", "2", "-0.000000000000000001", "-9.2", null),
        column(DataType.STRING, "", "a", null, "0123456789abcdef", "é".repeat(70)),
        column(DataType.STRING, "\0".repeat(300), "\1"));
  }

  @ParameterizedTest
  @MethodSource("columns")
  void aColumnAtATimeGivesTheBytesOfARowAtATime(DataType type, List<String> values) {
    Batch batch =
        SpeltRows.batch(
            List.of(type),
            Stream.generate(
                    () -> Collections.singletonList(values.get(random.nextInt(values.size()))))
                .limit(1000)
                .toList());
    Vector vector = batch.column(0);
    Selection rows = new Selection(1000).where(batch.rows(), row -> row % 7 != 0);
    Slots slots = new Slots();
    for (int from = 0; from < rows.size(); from += slots.size()) {
      slots.start(rows, from, Short.BYTES + 6 * vector.mostPackedBytes(rows));
      vector.packKeys(slots);
      int[] marks = slots.mark(new int[0]);
      slots.skipLengths();
      vector.writeOrderKeys(false, slots);
      vector.writeOrderKeys(true, slots);
      slots.putLengths(marks);
      vector.packAll(slots);

      for (int slot = 0; slot < slots.size(); slot++) {
        assertThat(Arrays.copyOfRange(slots.buffer(), slots.startOf(slot), slots.endOf(slot)))
            .isEqualTo(packed(vector, rows.row(from + slot)));
      }
    }
  }

  private static byte[] packed(Vector vector, int row) {
    ByteSink order = new ByteSink();
    vector.writeOrderKey(row, false, order);
    vector.writeOrderKey(row, true, order);
    ByteSink all = new ByteSink();
    vector.packKey(row, all);
    all.putVarint(order.size());
    all.put(order.buffer(), 0, order.size());
    vector.pack(row, all);
    return all.toArray();
  }

  private static Arguments column(DataType type, String... values) {
    return Arguments.of(type, Arrays.asList(values));
  }
}
