package io.howdah.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RunDecoderTest {
  static IntStream widths() {
    return IntStream.rangeClosed(0, Integer.SIZE);
  }

  @ParameterizedTest
  @MethodSource("widths")
  void decodesWhatParquetJavaEncodesInStepsOfAnySize(int width) throws Exception {
    Random random = new Random(width);
    int[] values = new int[5000];
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    try (var encoder =
        new RunLengthBitPackingHybridEncoder(width, 64, 1 << 20, new HeapByteBufferAllocator())) {
      for (int i = 0; i < values.length; i++) {
        values[i] = i % 300 > 250 ? values[i - 1] : (int) random.nextLong(1L << width);
        encoder.writeInt(values[i]);
      }
      encoder.toBytes().writeAllTo(page);
    }
    RunDecoder decoder = new RunDecoder();
    decoder.start(
        Arrays.copyOf(page.toByteArray(), page.size() + Long.BYTES), 0, page.size(), width);

    for (int at = 0; at < values.length; ) {
      int[] step = new int[Math.min(1 + random.nextInt(100), values.length - at)];
      decoder.read(step, step.length);
      assertThat(step).isEqualTo(Arrays.copyOfRange(values, at, at + step.length));
      at += step.length;
    }
    assertThatThrownBy(() -> decoder.read(new int[8], 8)).hasMessageContaining("fewer values");
  }
}
