package io.howdah.format.text;

import static io.howdah.table.TestFolder.CONFIGURATION;
import static io.howdah.table.TestFolder.rows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.batch.Batch;
import io.howdah.format.DataFile;
import io.howdah.format.Slice;
import io.howdah.stream.TextSource;
import io.howdah.table.InputReader;
import io.howdah.table.InputTable;
import io.howdah.table.TestFolder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyFramedOutputStream;

class CodecTest {
  private static final String NO_BLOCK = "Could not obtain block";
  private static final String SHORT = "a,b\n1,2\n3,4\n";

  /** {@link #SHORT} from the zstd command. Hadoop's codec needs the same native library. */
  private static final byte[] ZSTD =
      HexFormat.of().parseHex("28b52ffd0458610000612c620a312c320a332c340ae1b3cb2e");

  /** Several of Hadoop's blocks. */
  private static final List<List<String>> MANY =
      IntStream.range(0, 60_000).mapToObj(i -> List.of("row " + i, "" + i * 31)).toList();

  private static final String LONG =
      MANY.stream().map(row -> String.join(",", row) + "\n").collect(joining("", "a,b\n", ""));

  private TestFolder folder;

  @BeforeEach
  void useFolder(@TempDir File root) {
    folder = new TestFolder(root);
  }

  @ParameterizedTest
  @CsvSource({"t.snappy, 100", "t.snappy, 2000000", "t.lz4, 100", "t.lz4, 2000000"})
  void readsWhatHadoopWrites(String name, int bytesPerWrite) throws IOException {
    assertThat(folder.put(name, hadoop(name, LONG, bytesPerWrite)).read(name).rows())
        .isEqualTo(MANY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.snappy", "t.lz4"})
  void readsAnEmptyFileOfHadoop(String name) throws IOException {
    assertThat(folder.put(name, hadoop(name, "", 1)).read(name, "columns=a").rows()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy", "lz4"})
  void hadoopReadsWhatIsWritten(String codec) throws IOException {
    File part = folder.publish("out", List.of("a", "b"), MANY, "compress=" + codec);

    try (InputStream in = codecFor(part.getName()).createInputStream(new FileInputStream(part))) {
      assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo(LONG);
    }
  }

  @ParameterizedTest
  @CsvSource({"snappy, .snappy", "lz4, .lz4", "zstd, .zst"})
  void readsBackWhatIsWritten(String codec, String extension) throws IOException {
    assertThat(folder.publish("out", List.of("a", "b"), MANY, "compress=" + codec))
        .hasName("part-0.csv" + extension);
    folder.publish("none", List.of("a"), List.of(), "compress=" + codec, "format=hive");

    assertThat(folder.read("out").rows()).isEqualTo(MANY);
    assertThat(folder.read("none").rows()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"gzip, 0", "gzip, 200", "zstd, 0", "zstd, 200", "snappy, 200", "lz4, 0"})
  void theUnpackedSizeIsMeasuredAtListing(String codec, int padding) throws IOException {
    Random random = new Random(1);
    List<List<String>> rows =
        Stream.generate(() -> List.of(random.nextLong() + "x".repeat(padding)))
            .limit(6_000_000 / (20 + padding))
            .toList();
    long unpacked = folder.publish("plain", List.of("a"), rows).length();
    folder.publish("packed", List.of("a"), rows, "compress=" + codec);

    DataFile file = folder.list(TestFolder.input(), "packed").files().get(0);

    assertThat(file.length() * file.expansion()).isBetween(unpacked * 0.8, unpacked * 1.25);
  }

  @Test
  void aSmallFileIsMeasuredExactly() throws IOException {
    folder.put("t.gz", TestFolder.gzip("a\n" + "1\n".repeat(9_999)));

    DataFile file = folder.list(TestFolder.input(), "t.gz").files().get(0);

    assertThat(Math.round(file.length() * file.expansion())).isEqualTo(20_000);
  }

  static Stream<Arguments> packedFiles() throws IOException {
    ByteArrayOutputStream lz4 = new ByteArrayOutputStream();
    ByteArrayOutputStream snappy = new ByteArrayOutputStream();
    try (OutputStream first = new LZ4FrameOutputStream(lz4);
        OutputStream second = new SnappyFramedOutputStream(snappy)) {
      first.write(SHORT.getBytes(UTF_8));
      second.write(SHORT.getBytes(UTF_8));
    }
    return Stream.of(
        Arguments.of("t.snappy", hadoop("t.snappy", SHORT, 100), 1),
        Arguments.of("t.lz4", hadoop("t.lz4", SHORT, 100), 1),
        Arguments.of("t.zst", ZSTD, 1),
        Arguments.of("t.gz", TestFolder.gzip(SHORT), 1),
        Arguments.of("t.lz4", lz4.toByteArray(), 1),
        // Its signature alone is a whole, empty stream.
        Arguments.of("t.sz", snappy.toByteArray(), 11));
  }

  @ParameterizedTest
  @MethodSource("packedFiles")
  void readsAWholeFileAndRefusesEveryShorterOne(String name, byte[] bytes, int shortest)
      throws IOException {
    assertThat(folder.put(name, bytes).read(name).rows()).isEqualTo(rows("1|2", "3|4"));
    for (int length = shortest; length < bytes.length; length++) {
      folder.put(name, Arrays.copyOf(bytes, length));
      assertThatThrownBy(() -> folder.read(name), "cut to %d bytes", length)
          .hasMessageContaining("truncated");
    }
  }

  @ParameterizedTest
  @MethodSource("packedFiles")
  void readsFilesJoinedWithCat(String name, byte[] bytes) throws IOException {
    folder.put(name, ByteBuffer.allocate(2 * bytes.length).put(bytes).put(bytes).array());

    assertThat(folder.read(name, "format=hive", "columns=line").rows()).hasSize(6);
  }

  @ParameterizedTest
  @MethodSource("packedFiles")
  void letsAFailureOfTheStorageThrough(String name, byte[] bytes) {
    Codec codec = Codec.detect(new Path(name), new String(bytes, ISO_8859_1));
    for (int served : new int[] {0, bytes.length - 1}) {
      TextSource stored =
          offset ->
              new SequenceInputStream(
                  new ByteArrayInputStream(bytes, 0, served), new MissingBlock());
      TextSource unpacked = codec.unpack(stored, new Path(name), CONFIGURATION);

      assertThatThrownBy(() -> unpacked.open(0).readAllBytes())
          .isInstanceOf(IOException.class)
          .hasMessage(NO_BLOCK);
    }
  }

  private static final class MissingBlock extends FSInputStream {
    @Override
    public int read() throws IOException {
      throw new IOException(NO_BLOCK);
    }

    @Override
    public int read(byte[] target, int start, int length) throws IOException {
      return read();
    }

    @Override
    public void seek(long position) {}

    @Override
    public long getPos() {
      return 0;
    }

    @Override
    public boolean seekToNewSource(long position) {
      return false;
    }
  }

  /** A file system whose files open, but cannot be read. */
  static final class Unreadable extends RawLocalFileSystem {
    @Override
    public FSDataInputStream open(Path file, int bufferSize) {
      return new FSDataInputStream(new MissingBlock());
    }
  }

  @Test
  void parquetLetsAFailureOfTheStorageThroughToo() throws IOException {
    folder.publish("out", List.of("a", "b"), MANY, "format=parquet");
    InputTable table = folder.list(TestFolder.input(), "out");
    Configuration failing = new Configuration(CONFIGURATION);
    failing.setClass("fs.file.impl", Unreadable.class, FileSystem.class);
    failing.setBoolean("fs.file.impl.disable.cache", true);
    InputReader reader =
        new InputReader(
            failing,
            TestFolder.input(),
            table.schema().columns(),
            Batch.MOST_ROWS,
            reject -> {},
            () -> {});

    assertThatThrownBy(() -> reader.open(Slice.whole(table.files().get(0))))
        .isInstanceOf(IOException.class)
        .hasMessage(NO_BLOCK);
  }

  @Test
  void refusesSnappyWithNoFraming() throws IOException {
    folder.put("t.snappy", Snappy.compress(SHORT));

    assertThatThrownBy(() -> folder.read("t.snappy"))
        .hasMessageContaining("snappy, in a form that Howdah does not read");
  }

  private static byte[] hadoop(String name, String text, int bytesPerWrite) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = codecFor(name).createOutputStream(packed)) {
      for (int at = 0; at < bytes.length; at += bytesPerWrite) {
        out.write(bytes, at, Math.min(bytesPerWrite, bytes.length - at));
      }
    }
    return packed.toByteArray();
  }

  private static CompressionCodec codecFor(String name) {
    return new CompressionCodecFactory(CONFIGURATION).getCodec(new Path(name));
  }
}
