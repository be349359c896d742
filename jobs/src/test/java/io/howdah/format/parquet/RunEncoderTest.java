package io.howdah.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.bytes.ByteSink;
import java.io.ByteArrayInputStream;
import java.util.Random;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunEncoderTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 8, 9, 16, 17, 20, 31})
  void encodesWhatParquetJavaDecodes(int width) throws Exception {
    Random random = new Random(width);
    for (int count : new int[] {1, 7, 8, 9, 504, 505, 990, 5003}) {
      int[] values = new int[count];
      for (int i = 0; i < count; i++) {
        values[i] = i % 1000 > 950 ? values[i - 1] : (int) random.nextLong(1L << width);
      }
      ByteSink page = new ByteSink(0);

      RunEncoder.encode(values, count, width, page);

      var in = new ByteArrayInputStream(page.toArray());
      var decoder = new RunLengthBitPackingHybridDecoder(width, in);
      int[] decoded = new int[count];
      for (int i = 0; i < count; i++) {
        decoded[i] = decoder.readInt();
      }
      assertThat(decoded).isEqualTo(values);
      assertThat(in.available()).isZero();
    }
  }

  @Test
  void repeatsTakeACountAndAValue() {
    ByteSink page = new ByteSink(0);

    RunEncoder.encode(new int[63], 63, 9, page);

    assertThat(page.toArray()).containsExactly(126, 0, 0);
  }
}
