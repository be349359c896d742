package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.batch.Batch;
import io.howdah.batch.SpeltRows;
import io.howdah.bytes.Utf8;
import io.howdah.count.Measure;
import io.howdah.error.HowdahException;
import io.howdah.option.Options;
import io.howdah.stream.TextSource;
import io.howdah.type.DataType;
import io.howdah.type.Schema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.junit.jupiter.api.Test;

class ScannerPropertiesTest {
  private static final int BATCH_ROWS = 7;
  private static final List<String> COLUMNS = List.of("one", "two", "three");

  @Provide
  Arbitrary<List<List<String>>> tables() {
    return Arbitraries.of(
            "a", "eight by", ",", ";", "\t", "\"", "\n", "\r", " ", "\\", "é", "億", "😀")
        .list()
        .ofMaxSize(6)
        .map(pieces -> String.join("", pieces))
        .list()
        .ofSize(COLUMNS.size())
        .list()
        .ofMaxSize(12);
  }

  @Provide
  Arbitrary<CSVFormat> formats() {
    return Arbitraries.of(',', ';', '\t')
        .flatMap(
            separator ->
                Arbitraries.of("\n", "\r\n", "\r")
                    .flatMap(
                        lineEnd ->
                            Arbitraries.of(QuoteMode.MINIMAL, QuoteMode.ALL)
                                .map(
                                    mode ->
                                        CSVFormat.RFC4180
                                            .builder()
                                            .setDelimiter(separator)
                                            .setRecordSeparator(lineEnd)
                                            .setQuoteMode(mode)
                                            .get())));
  }

  @Property(tries = 300, seed = "1")
  void readsWhatCommonsCsvWrites(
      @ForAll("tables") List<List<String>> rows,
      @ForAll("formats") CSVFormat format,
      @ForAll @IntRange(min = 1, max = 200) int sliceBytes)
      throws IOException {
    byte[] bytes = printed(rows, format);
    assertThat(read(bytes, sliceBytes, "null-as", "NULL", "quote", "\"")).isEqualTo(rows);
  }

  @Property(tries = 300, seed = "4")
  void readsWhatCommonsCsvEscapes(
      @ForAll("tables") List<List<String>> rows,
      @ForAll("separators") String separator,
      @ForAll boolean quoted,
      @ForAll @IntRange(min = 1, max = 200) int sliceBytes)
      throws IOException {
    CSVFormat.Builder format = CSVFormat.RFC4180.builder().setDelimiter(separator);
    if (quoted) {
      format.setEscape('\\').setQuoteMode(QuoteMode.ALL);
    } else {
      format.setEscape('\\').setQuote(null);
    }
    byte[] bytes = printed(rows, format.get());
    String[] options = {
      "separator", separator, "escape", "\\", "null-as", "NULL", "quote", quoted ? "\"" : "none"
    };
    assertThat(read(bytes, sliceBytes, options)).isEqualTo(rows);
  }

  @Provide
  Arbitrary<String> separators() {
    return Arbitraries.of(",", "\t", "||", ",;");
  }

  @Property(tries = 100, seed = "5")
  void aTrailerChangesNoRow(
      @ForAll("tables") List<List<String>> rows,
      @ForAll("formats") CSVFormat format,
      @ForAll @IntRange(min = 1, max = 200) int sliceBytes)
      throws IOException {
    String trailer = String.join(format.getRecordSeparator(), "", "\"Total", "end", "", "");
    byte[] bytes = (new String(printed(rows, format), UTF_8) + trailer).getBytes(UTF_8);
    assertThat(read(bytes, sliceBytes, "null-as", "NULL", "quote", "\"", "skip-last", "3"))
        .isEqualTo(rows);
  }

  private static byte[] printed(List<List<String>> rows, CSVFormat format) throws IOException {
    StringBuilder text = new StringBuilder();
    try (CSVPrinter printer = new CSVPrinter(text, format)) {
      printer.printRecord(COLUMNS);
      printer.printRecords(rows);
    }
    return text.toString().getBytes(UTF_8);
  }

  @Property(tries = 300, seed = "2")
  void commonsCsvReadsWhatItWrites(@ForAll("tables") List<List<String>> rows) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (CsvWriter writer = CsvWriter.standard(Schema.untyped(COLUMNS), out)) {
      for (List<String> row : rows) {
        writer.accept(SpeltRows.ofText(row));
      }
    }
    try (CSVParser parser = CSVParser.parse(out.toString(UTF_8), CSVFormat.RFC4180)) {
      assertThat(parser.stream().skip(1).map(CSVRecord::toList).toList()).isEqualTo(rows);
    }
  }

  @Test
  void findsSeparatorsAndQuotesAtEveryPlaceOfALongRow() throws IOException {
    StringBuilder text = new StringBuilder(String.join(",", COLUMNS));
    List<List<String>> rows = new ArrayList<>();
    for (int length = 1; length < 140; length++) {
      // A hyphen differs from a comma in its lowest bit, which inexact marks would confuse.
      String value = "-".repeat(length);
      for (String last : List.of("z", "\"z\"")) {
        text.append("\n").append(String.join(",", value, value + "x", last));
        rows.add(List.of(value, value + "x", "z"));
      }
    }
    assertThat(read(text.toString().getBytes(UTF_8), Integer.MAX_VALUE)).isEqualTo(rows);
  }

  /** No run of plain rows is taken where the separator has two bytes. */
  @Test
  void runsOfPlainRowsAreReadAsTheScannerReadsEach() throws IOException {
    String[] usual = {
      "a", "", "two", "é", "\t!", "x".repeat(70), "\"p,q\"", "\"\"", "\\N", "\"\\N\""
    };
    String[] odd = {
      "\"", "a\"b", "\"a\"\"b\"", "\"a\nb\"", "\"a\"b", ",", "\n", "#", "\ufeff", "\r"
    };
    String[][] settings = {
      {"quote", "\""},
      {"quote", "none"},
      {"comment", "#"},
      {"ragged", "true"},
      {"null-as", "\\N"},
      {"escape", "\\"},
      {"empty-rows", "keep"}
    };
    for (int seed = 0; seed < Integer.getInteger("howdah.fuzz.rounds", 500); seed++) {
      Random random = new Random(seed);
      String lineEnd = List.of("\n", "\r\n", "\r").get(seed % 3);
      String header = String.join(",", COLUMNS) + lineEnd;
      StringBuilder text = new StringBuilder(header + "a,b,c" + lineEnd);
      for (int field = 1; field <= 600; field++) {
        String[] pieces = random.nextInt(40) == 0 ? odd : usual;
        text.append(pieces[random.nextInt(pieces.length)]);
        text.append(field % 3 != 0 ? "," : random.nextInt(50) == 0 ? lineEnd + header : lineEnd);
      }
      String[] options = settings[random.nextInt(settings.length)];
      assertThat(readSeparatedBy(",", text.toString(), options))
          .as("seed %d", seed)
          .hasSizeGreaterThan(100)
          .isEqualTo(readSeparatedBy("§", text.toString(), options));
    }
  }

  /** The rows as they would be with commas, and the bad ones without their offsets. */
  private static List<String> readSeparatedBy(String separator, String text, String[] option)
      throws IOException {
    byte[] bytes = text.replace(",", separator).getBytes(UTF_8);
    return read(bytes, Integer.MAX_VALUE, "separator", separator, option[0], option[1]).stream()
        .map(
            row ->
                row.toString().replace(separator, ",").replaceFirst("^\\[\\d{2,}(?=\\p{L})", "["))
        .toList();
  }

  @Test
  void agreesWithTheJdkOnWhatIsUtf8() {
    int[] edges = {
      'a', 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4,
      0xf5
    };
    Random random = new Random(3);
    for (int round = 0; round < 50_000; round++) {
      byte[] bytes = "a".repeat(40).getBytes(UTF_8);
      int from = random.nextInt(bytes.length);
      for (int at = from; at < Math.min(bytes.length, from + 2 + round % 3); at++) {
        bytes[at] = (byte) edges[random.nextInt(edges.length)];
      }
      ByteBuffer decoded = ByteBuffer.wrap(bytes);
      UTF_8.newDecoder().decode(decoded, CharBuffer.allocate(bytes.length), true);
      assertThat(Utf8.firstInvalid(bytes, 0, bytes.length)).isEqualTo(decoded.position());
    }
  }

  @Test
  void anyBytesGiveOneResultForEverySlicingOrAClearError() throws IOException {
    String[] pieces = {
      "a",
      "b",
      "word word",
      ",",
      ",",
      ",",
      ";",
      "\"",
      "\"",
      "\"\"",
      "\n",
      "\n",
      "\n",
      "\r",
      " ",
      "\t",
      "#",
      "§",
      "\\",
      "\\",
      "\ufeff",
      "\u3000"
    };
    String[][] settings = {
      {},
      {"separator", "comma"},
      {"separator", "§"},
      {"comment", "#"},
      {"quote", "none"},
      {"skip", "1"},
      {"skip-last", "2"},
      {"ragged", "true"},
      {"escape", "\\"},
      {"separator", ",,"},
      {"escape", "\\", "quote", "none", "comment", "#"},
      {"escape", "\\", "quote", "none", "separator", ",,", "skip-last", "1"},
      {"escape", "\\", "format", "hive", "separator", ",", "columns", "x", "ragged", "true"},
      {"empty-rows", "keep"},
      {"null-as", "a"},
      {"columns", "x"},
      {"separator", "whitespace", "spaces-in", "a"},
      {"format", "hive", "columns", "x"}
    };
    int results = 0;
    int rounds = Integer.getInteger("howdah.fuzz.rounds", 1500);
    for (int seed = 0; seed < rounds; seed++) {
      Random random = new Random(seed);
      String header = List.of("", "a,b\n", "a, b\n", "a§b\n").get(random.nextInt(4));
      byte[] bytes =
          random
              .ints(random.nextInt(400), 0, pieces.length)
              .mapToObj(piece -> pieces[piece])
              .collect(joining("", header, ""))
              .getBytes(UTF_8);
      if (bytes.length > 0) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
      String[] options = settings[random.nextInt(settings.length)];
      List<List<String>> whole;
      try {
        whole = read(bytes, Integer.MAX_VALUE, options);
      } catch (HowdahException e) {
        assertThat(e.getMessage())
            .as("seed %d", seed)
            .containsAnyOf("\n  fix: ", "There is no column");
        continue;
      }
      results++;
      assertThat(read(bytes, 1 + random.nextInt(60), options)).as("seed %d", seed).isEqualTo(whole);
    }
    assertThat(results).isGreaterThan(rounds / 3);
  }

  /** The rows, with each bad row among them, and then the counts if there are any. */
  private static List<List<String>> read(byte[] bytes, int sliceBytes, String... options)
      throws IOException {
    TextSource source = offset -> new ByteArrayInputStream(bytes, (int) offset, bytes.length);
    TextFile file = new TextFile("t", "in.csv", source, new ReadSettings(Options.of("t", options)));
    TextHead head = TextHead.detect(file, name -> false);
    List<String> columns = head.columns() == null ? List.of() : head.columns().names();
    List<List<String>> seen = new ArrayList<>();
    Map<Measure, Long> counts = new EnumMap<>(Measure.class);
    int[] every = IntStream.range(0, columns.size()).toArray();
    for (long start = 0; start < bytes.length; start += sliceBytes) {
      long end = start + sliceBytes < bytes.length ? start + sliceBytes : TextRows.TO_THE_END;
      try (TextRows rows =
          new TextRows(file, head.layout(), columns, every, BATCH_ROWS, start, end, false)) {
        for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
          seen.addAll(contents(rows, batch));
        }
        rows.report((measure, count) -> counts.merge(measure, count, Long::sum));
      }
    }
    long emptyLines = counts.getOrDefault(Measure.EMPTY_LINES, 0L);
    long titleLines = counts.getOrDefault(Measure.TITLE_LINES, 0L);
    long raggedRows =
        counts.getOrDefault(Measure.PADDED_ROWS, 0L)
            + counts.getOrDefault(Measure.TRUNCATED_ROWS, 0L);
    if (emptyLines + titleLines + raggedRows > 0) {
      seen.add(List.of(emptyLines + " empty", titleLines + " titles", raggedRows + " ragged"));
    }
    return seen;
  }

  private static List<List<String>> contents(TextRows file, Batch batch) throws IOException {
    List<List<String>> rows =
        new ArrayList<>(
            SpeltRows.rows(Collections.nCopies(batch.columns().length, DataType.UNTYPED), batch));
    batch
        .bad()
        .drainTo(
            (row, fault) ->
                rows.set(row, List.of(file.offset(row) + fault.problem(), file.text(row))));
    return rows;
  }
}
