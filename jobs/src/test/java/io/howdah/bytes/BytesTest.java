package io.howdah.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The word-wise operations against the JDK's, at every short length and at both ends of an array.
 */
class BytesTest {
  private static final int LONGEST = 26;
  private static final byte[] EDGES = {0, 1, 0x7f, -0x80, -1};

  private final Random random = new Random(1);

  @Test
  void aLongValueLeavesRoomForWhatFollowsButNotForAnother() {
    ByteSink sink = new ByteSink();
    sink.putVarint(300);
    sink.put(new byte[8 << 20], 0, 8 << 20);
    sink.put('\n');

    assertThat(sink.buffer().length).isLessThan(9 << 20);
    assertThat(new ByteSource().at(sink.buffer(), 0).readVarint()).isEqualTo(300);
  }

  @Test
  void aLongKeyTakesLittleMoreRoomThanItNeeds() {
    ByteSink key = new ByteSink(0);
    Span.of("abc".repeat(1 << 20) + "\0\1").writeKey(key);
    assertThat(key.size()).isEqualTo((3 << 20) + 5);
    assertThat(key.toArray()).endsWith('c', 1, 1, 1, 2, 0);
    assertThat(key.buffer().length).isLessThan(4 << 20);
  }

  @Test
  void aPartIsFoundWhereAStringFindsIt() {
    for (int trial = 0; trial < 20_000; trial++) {
      byte[] text = bytes(random.nextInt(LONGEST));
      byte[] part = bytes(1 + random.nextInt(3));
      int from = random.nextInt(text.length + 1);

      assertThat(
              new Span()
                  .set(padded(text), 3, text.length)
                  .indexOf(new Span().set(padded(part), 3, part.length), from))
          .isEqualTo(new String(text, ISO_8859_1).indexOf(new String(part, ISO_8859_1), from));
    }
  }

  @Test
  void rangesCompareByUnsignedBytes() {
    for (int trial = 0; trial < 20_000; trial++) {
      byte[] left = bytes(random.nextInt(LONGEST));
      byte[] right = Arrays.copyOf(left, random.nextInt(LONGEST));
      if (right.length > 0 && random.nextBoolean()) {
        right[random.nextInt(right.length)] = bytes(1)[0];
      }
      int shared = Math.min(left.length, right.length);

      assertThat(
              Integer.signum(Bytes.compare(padded(left), 3, left.length, right, 0, right.length)))
          .isEqualTo(Integer.signum(Arrays.compareUnsigned(left, right)));
      assertThat(Bytes.equal(left, 0, padded(right), 3, shared))
          .isEqualTo(Arrays.equals(left, 0, shared, right, 0, shared));
    }
  }

  @Test
  void aHashDependsOnTheRangeAndTheSeedAlone() {
    Set<Long> hashes = new HashSet<>();
    for (int length = 0; length < LONGEST; length++) {
      byte[] range = bytes(length);
      assertThat(Bytes.hash(padded(range), 3, length, 0))
          .isEqualTo(Bytes.hash(range, 0, length, 0));
      hashes.add(Bytes.hash(new byte[length], 0, length, 0));
      hashes.add(Bytes.hash(new byte[length], 0, length, 1));
    }
    assertThat(hashes).hasSize(2 * LONGEST);
  }

  @Test
  void aLooseCopyLeavesWhatLiesBeforeItsTarget() {
    for (int length = 0; length < LONGEST; length++) {
      for (int room = 0; room < LONGEST; room++) {
        byte[] from = bytes(1 + length + room);
        byte[] to = new byte[2 + length + room];

        Bytes.copyLoosely(from, 1, to, 2, length);

        assertThat(to).startsWith(0, 0);
        assertThat(Arrays.copyOfRange(to, 2, 2 + length))
            .isEqualTo(Arrays.copyOfRange(from, 1, 1 + length));
      }
    }
  }

  @Test
  void exactlyTheEqualBytesMatch() {
    for (int trial = 0; trial < 5_000; trial++) {
      byte[] word = bytes(Long.BYTES);
      byte wanted = bytes(1)[0];
      long expected = 0;
      for (int i = 0; i < word.length; i++) {
        expected |= word[i] == wanted ? 0x80L << (8 * i) : 0;
      }
      assertThat(Bytes.matches(Bytes.word(word, 0), Bytes.repeat(wanted))).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1, Integer.MAX_VALUE})
  void aWordOutsideItsArrayIsRefused(int offset) {
    assertThatThrownBy(() -> Bytes.word(new byte[8], offset))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> Bytes.putWord(new byte[8], offset, 0))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 127, 128, 1L << 35, Long.MAX_VALUE, -1})
  void aVarintComesBack(long value) {
    ByteSink sink = new ByteSink(0);
    sink.putVarint(value);
    ByteSource source = new ByteSource().at(sink.toArray(), 0);

    assertThat(source.readVarint()).isEqualTo(value);
    assertThat(source.position()).isEqualTo(sink.size());
  }

  private byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = EDGES[random.nextInt(EDGES.length)];
    }
    return bytes;
  }

  /** The range from offset 3, among other bytes. */
  private byte[] padded(byte[] range) {
    byte[] padded = bytes(3 + range.length + random.nextInt(10));
    System.arraycopy(range, 0, padded, 3, range.length);
    return padded;
  }
}
