package io.howdah.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;
import static java.util.Objects.requireNonNull;

import io.howdah.batch.BatchWriter;
import io.howdah.csv.CsvWriter;
import io.howdah.csv.ReadSettings;
import io.howdah.csv.TextFile;
import io.howdah.csv.TextHead;
import io.howdah.csv.TextLayout;
import io.howdah.csv.TextRows;
import io.howdah.csv.TextSpelling;
import io.howdah.csv.WriteSettings;
import io.howdah.expression.Casts;
import io.howdah.format.BatchCursor;
import io.howdah.format.DataFile;
import io.howdah.format.FileHead;
import io.howdah.format.ForeignFiles;
import io.howdah.format.Format;
import io.howdah.format.ListedFile;
import io.howdah.format.Reading;
import io.howdah.format.RowGroupFilter;
import io.howdah.format.Slice;
import io.howdah.fs.HadoopPaths;
import io.howdah.fs.PartitionFolders;
import io.howdah.fs.StoredFile;
import io.howdah.json.Json;
import io.howdah.manifest.Published;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.pipeline.Input;
import io.howdah.pipeline.Output;
import io.howdah.stream.CachedStart;
import io.howdah.stream.Expansion;
import io.howdah.stream.TextSource;
import io.howdah.stream.Transcoder;
import io.howdah.type.Schema;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** CSV and Hive text, compressed or not. */
public final class TextFormat implements Format {
  private static final int FEWEST_ROWS = 32;

  /** How to open one file. */
  private static final class Layout implements Serializable {
    private static final long serialVersionUID = 1L;

    final TextLayout text;
    final Codec codec;

    /** The encoding that a byte order mark gave. */
    final @Nullable String marked;

    /** The settings of its manifest, as JSON. */
    final @Nullable String recorded;

    Layout(TextLayout text, Codec codec, @Nullable String marked, @Nullable Json recorded) {
      this.text = text;
      this.codec = codec;
      this.marked = marked;
      this.recorded = recorded == null ? null : recorded.toString();
    }
  }

  private final String name;
  private final Function<String, @Nullable Format> bySignature;

  /**
   * One of the dialects of text.
   *
   * @param bySignature finds the format that some first bytes show, if any
   */
  public TextFormat(String name, Function<String, @Nullable Format> bySignature) {
    this.name = name;
    this.bySignature = bySignature;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String title() {
    return "text";
  }

  @Override
  public List<String> inputKeys() {
    return ReadSettings.KEYS;
  }

  @Override
  public List<String> outputKeys() {
    return WriteSettings.KEYS;
  }

  @Override
  public void checkInput(Options options) {
    ReadSettings unused = new ReadSettings(options);
  }

  @Override
  public void checkOutput(Options options) {
    WriteSettings unused = new WriteSettings(options);
  }

  @Override
  public FileHead readHead(
      Configuration configuration, Input input, ListedFile listed, CachedStart stored)
      throws IOException {
    Path path = listed.path();
    Published published = listed.published();
    Json recorded = published == null ? null : published.settings();

    Codec codec = Codec.detect(path, stored.signature());
    CachedStart unpacked =
        codec == Codec.NONE ? stored : new CachedStart(codec.unpack(stored, path, configuration));
    ReadSettings given = new ReadSettings(input.options());
    boolean markDecides = published == null && !given.states("encoding");
    String marked = markDecides ? ForeignFiles.markedEncoding(unpacked.signature()) : null;
    ReadSettings settings = settings(given, recorded, marked);
    TextFile file = textFile(input, path, unpacked, settings);
    if (published == null) {
      if (codec == Codec.NONE && listed.length() > 0) {
        ForeignFiles.refusePackedName(file, path);
      }
      Format inner = bySignature.apply(unpacked.signature());
      if (inner != null) {
        throw ForeignFiles.packed(file, inner);
      }
      ForeignFiles.refuse(file, unpacked.signature(), settings.encoding());
    }
    Predicate<String> isFolderKey = name -> PartitionFolders.valueAbove(path, name) != null;
    TextHead head =
        published == null
            ? TextHead.detect(file, isFolderKey)
            : TextHead.recorded(file, published.columns());

    boolean splittable = codec == Codec.NONE && settings.encoding().equals(UTF_8);
    Schema columns = columns(head, settings, given, listed, isFolderKey);
    int width = columns == null ? 0 : columns.width();
    return new FileHead(
        settings.format(),
        columns,
        given.ragged() ? width : head.layout().storedOf(width),
        emptyMap(),
        splittable ? 1 : FileHead.WHOLE_FILE,
        splittable
            ? 1
            : Expansion.of(
                stored,
                bytes ->
                    Transcoder.toUtf8(
                        codec.unpack(bytes, path, configuration), settings.encoding()),
                codec.lags()),
        new Layout(head.layout(), codec, marked, recorded));
  }

  @Override
  public BatchCursor open(Reading reading, Slice slice, int[] fields, RowGroupFilter filter)
      throws IOException {
    DataFile data = slice.file();
    Layout layout = (Layout) requireNonNull(data.head().layout);
    List<String> names = data.head().columns == null ? emptyList() : data.head().columns.names();
    ReadSettings settings =
        settings(
            new ReadSettings(reading.input.options()),
            layout.recorded == null ? null : Json.parse(layout.recorded),
            layout.marked);
    // Thousands of small files should not each pay for full vectors.
    int capacity =
        (int) Math.min(reading.capacity, FEWEST_ROWS + slice.length() / Math.max(names.size(), 1));
    StoredFile stored = new StoredFile(reading.configuration, data.path());
    TextSource unpacked =
        layout.codec.unpack(stored.reporting(reading.alive), data.path(), reading.configuration);
    TextRows rows =
        new TextRows(
            textFile(reading.input, data.path(), unpacked, settings),
            layout.text,
            names,
            fields,
            capacity,
            slice.start(),
            slice.end() < data.length() ? slice.end() : TextRows.TO_THE_END,
            reading.sampling);
    return new TextCursor(rows, slice);
  }

  @Override
  public Writing writing(Output output, Schema schema) {
    return new TextWriting(output, schema);
  }

  private static ReadSettings settings(
      ReadSettings given, @Nullable Json recorded, @Nullable String markedEncoding) {
    if (recorded != null) {
      return ReadSettings.recorded(recorded);
    }
    return markedEncoding == null ? given : given.withEncoding(Charset.forName(markedEncoding));
  }

  private static TextFile textFile(
      Input input, Path path, TextSource bytes, ReadSettings settings) {
    TextSource text = Transcoder.toUtf8(bytes, settings.encoding());
    return new TextFile(input.name(), HadoopPaths.shown(path), text, settings);
  }

  private static @Nullable Schema columns(
      TextHead head,
      ReadSettings settings,
      ReadSettings given,
      ListedFile listed,
      Predicate<String> isFolderKey) {
    Schema own = head.columns();
    if (own == null || given.columns() == null || settings.hasHeader()) {
      return own;
    }
    if (listed.published() != null) {
      Schema renamed = given.storedColumns(own.width(), isFolderKey);
      return renamed.width() == own.width() ? renamed : own;
    }
    // Hive lists a table's partition keys last, and fills them from folders whatever a line holds.
    int width = own.width();
    while (settings.format().equals("hive") && width > 1 && listed.isKey(own.column(width - 1))) {
      width--;
    }
    return new Schema(own.columns().subList(0, width));
  }

  private static final class TextWriting implements Writing {
    private final Output output;
    private final Schema schema;
    private final WriteSettings settings;
    private final TextSpelling encoding;
    private final Codec codec;

    TextWriting(Output output, Schema schema) {
      this.output = output;
      this.schema = schema;
      settings = new WriteSettings(output.options());
      encoding = new TextSpelling(new Scalar(output.name(), output.place()), settings, schema);
      codec = Codec.valueOf(settings.compression().toUpperCase(Locale.ROOT));
    }

    @Override
    public String extension() {
      return (settings.format().equals("hive") ? ".txt" : ".csv") + codec.extension();
    }

    @Override
    public Json settings() {
      return settings.toJson();
    }

    @Override
    public BatchWriter open(FSDataOutputStream out, long memory, int capacity) throws IOException {
      CsvWriter writer = CsvWriter.of(encoding, codec.pack(out));
      return writer.behind(
          Casts.spelling(schema, column -> output.types().of(column) != null, capacity, writer));
    }
  }
}
