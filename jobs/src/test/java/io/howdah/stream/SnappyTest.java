package io.howdah.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SnappyTest {
  private final Random random = new Random(7);

  @Test
  void unpacksWhatAnotherLibraryPackedAndTouchesNothingAroundIt() throws IOException {
    for (int round = 0; round < 300; round++) {
      byte[] data = data(round < 100 ? round : random.nextInt(200_000));
      byte[] packed = pack(data);
      byte[] expected = new byte[data.length + 40];
      System.arraycopy(data, 0, expected, 3, data.length);
      byte[] out = new byte[expected.length];

      assertThat(Snappy.unpack(packed, 0, packed.length, out, 3, data.length + 20))
          .isEqualTo(data.length);
      assertThat(out).isEqualTo(expected);
    }
  }

  @Test
  void stopsSoonAfterTheWantedBytes() throws IOException {
    byte[] data = data(200_000);
    byte[] packed = pack(data);
    for (int wanted = 0; wanted < 100_000; wanted += random.nextInt(3_000)) {
      byte[] out = new byte[data.length];

      Snappy.unpack(packed, 0, packed.length, out, 0, out.length, wanted);

      assertThat(Arrays.mismatch(out, data)).isBetween(wanted, wanted + 10_000);
    }
  }

  @Test
  void readsTheLongestFormsOfLengthAndDistance() throws IOException {
    byte[] packed = {7, (byte) 0xfc, 1, 0, 0, 0, 'a', 'b', 0x13, 2, 0, 0, 0};
    byte[] out = new byte[7];

    Snappy.unpack(packed, 0, packed.length, out, 0, out.length);

    assertThat(out).asString(UTF_8).isEqualTo("abababa");
  }

  @Test
  void aBlockCutAnywhereOrWithTooLittleRoomIsRefused() {
    byte[] data = data(3_000);
    byte[] packed = pack(data);

    for (int length = 0; length < packed.length; length++) {
      int cut = length;
      assertThatIOException()
          .isThrownBy(() -> Snappy.unpack(packed, 0, cut, new byte[data.length], 0, data.length));
    }
    assertThatIOException()
        .isThrownBy(
            () -> Snappy.unpack(packed, 0, packed.length, new byte[9_000], 0, data.length - 1));
  }

  @Test
  void changedBytesAreRefusedExactlyWhereAnotherLibraryRefusesThem() {
    byte[] data = data(3_000);
    for (int round = 0; round < 3_000; round++) {
      byte[] packed = pack(data);
      packed[random.nextInt(packed.length)] = (byte) random.nextInt();

      assertThat(outcome(Snappy::unpack, packed))
          .isEqualTo(outcome(new SnappyDecompressor()::decompress, packed));
    }
  }

  private static String outcome(Unpacker unpacker, byte[] packed) {
    byte[] out = new byte[4_000];
    try {
      return Arrays.toString(
          Arrays.copyOf(out, unpacker.unpack(packed, 0, packed.length, out, 0, out.length)));
    } catch (IOException | RuntimeException refused) {
      return "refused";
    }
  }

  /** Noise, runs and repeats at every distance. */
  private byte[] data(int length) {
    byte[] data = new byte[length];
    for (int at = 0; at < length; ) {
      int distance =
          random.nextBoolean() ? 0 : random.nextInt(Math.min(at, 1 << random.nextInt(17)) + 1);
      for (int end = Math.min(length, at + 1 + random.nextInt(1 << random.nextInt(10)));
          at < end;
          at++) {
        data[at] = distance == 0 ? (byte) random.nextInt() : data[at - distance];
      }
    }
    return data;
  }

  private static byte[] pack(byte[] data) {
    SnappyCompressor packer = new SnappyCompressor();
    byte[] packed = new byte[packer.maxCompressedLength(data.length)];
    return Arrays.copyOf(packed, packer.compress(data, 0, data.length, packed, 0, packed.length));
  }
}
