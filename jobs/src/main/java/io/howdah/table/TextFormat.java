package io.howdah.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.json.Json;
import io.howdah.option.Scalar;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import io.howdah.step.Output;
import io.howdah.text.CachedStart;
import io.howdah.text.CsvWriter;
import io.howdah.text.ReadSettings;
import io.howdah.text.TextFile;
import io.howdah.text.TextHead;
import io.howdah.text.TextLayout;
import io.howdah.text.TextRows;
import io.howdah.text.TextSource;
import io.howdah.text.TextSpelling;
import io.howdah.text.Transcoder;
import io.howdah.text.WriteSettings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** CSV and Hive text, compressed or not. */
final class TextFormat implements Format {
  private static final String CODEC = "codec";
  private static final String ENCODING = "encoding";
  private static final String RECORDED = "recorded";

  @Override
  public FileHead readHead(Configuration configuration, Input input, ListedFile listed)
      throws IOException {
    Path path = listed.path();
    Published published = listed.published();
    Json recorded = published == null ? null : published.settings();
    CachedStart stored = new CachedStart(new StoredFile(configuration, path));
    if (published == null && ForeignFiles.isParquet(stored.signature())) {
      return Format.named(ParquetFormat.NAME).readHead(configuration, input, listed);
    }
    Codec codec = Codec.detect(path, stored.signature());
    CachedStart unpacked =
        codec == Codec.NONE ? stored : new CachedStart(codec.unpack(stored, path, configuration));
    boolean markDecides = published == null && !input.text().states(ENCODING);
    String marked = markDecides ? ForeignFiles.markedEncoding(unpacked.signature()) : null;
    ReadSettings settings = settings(input, recorded, marked);
    TextFile file = textFile(input, path, unpacked, settings);
    if (published == null) {
      if (codec == Codec.NONE && listed.length() > 0) {
        ForeignFiles.refusePackedName(file, path);
      }
      ForeignFiles.refuse(file, unpacked.signature(), settings.encoding());
    }
    Predicate<String> isFolderKey = name -> PartitionFolders.valueAbove(path, name) != null;
    TextHead head =
        published == null
            ? TextHead.detect(file, isFolderKey)
            : TextHead.recorded(file, published.columns());
    Json layout =
        head.layout()
            .toJson()
            .put(CODEC, codec == Codec.NONE ? null : codec.name())
            .put(ENCODING, marked)
            .put(RECORDED, recorded);
    boolean splittable = codec == Codec.NONE && settings.encoding().equals(UTF_8);
    return new FileHead(
        settings.format(), columns(head, settings, input, listed, isFolderKey), splittable, layout);
  }

  @Override
  public RowCursor open(Reading reading, Slice slice, Projection projection) throws IOException {
    DataFile data = slice.file();
    Json layout = data.layout();
    ReadSettings settings =
        settings(
            reading.input,
            layout.has(RECORDED) ? layout.object(RECORDED) : null,
            layout.textOrNull(ENCODING));
    Codec codec = layout.has(CODEC) ? Codec.valueOf(layout.text(CODEC)) : Codec.NONE;
    StoredFile stored = new StoredFile(reading.configuration, data.path());
    TextSource unpacked =
        codec.unpack(stored.reporting(reading.alive), data.path(), reading.configuration);
    TextRows rows =
        new TextRows(
            textFile(reading.input, data.path(), unpacked, settings),
            TextLayout.fromJson(layout),
            projection.names,
            slice.start(),
            slice.end() < data.length() ? slice.end() : TextRows.TO_THE_END,
            reading.sampling);
    return new TextCursor(rows, slice, stored, projection, reading.rejects);
  }

  @Override
  public Writing writing(Output output, Schema schema) {
    WriteSettings settings = output.text();
    return new TextWriting(
        settings, new TextSpelling(new Scalar(output.name(), output.place()), settings, schema));
  }

  private static ReadSettings settings(
      Input input, @Nullable Json recorded, @Nullable String markedEncoding) {
    if (recorded != null) {
      return ReadSettings.recorded(recorded);
    }
    return markedEncoding == null
        ? input.text()
        : input.text().withEncoding(Charset.forName(markedEncoding));
  }

  private static TextFile textFile(
      Input input, Path path, TextSource bytes, ReadSettings settings) {
    TextSource text = Transcoder.toUtf8(bytes, settings.encoding());
    return new TextFile(input.name(), PathResolver.shown(path), text, settings);
  }

  private static @Nullable Schema columns(
      TextHead head,
      ReadSettings settings,
      Input input,
      ListedFile listed,
      Predicate<String> isFolderKey) {
    Schema own = head.columns();
    Schema given = input.text().columns();
    if (own == null || given == null || settings.hasHeader()) {
      return own;
    }
    if (listed.published() != null) {
      Schema renamed = input.text().storedColumns(own.width(), isFolderKey);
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
    private final WriteSettings settings;
    private final TextSpelling encoding;
    private final Codec codec;

    TextWriting(WriteSettings settings, TextSpelling encoding) {
      this.settings = settings;
      this.encoding = encoding;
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
    public RowWriter open(FSDataOutputStream out, long memory) throws IOException {
      CsvWriter writer = CsvWriter.of(encoding, codec.pack(out));
      return new RowWriter() {
        @Override
        public void accept(Row row) throws IOException {
          writer.accept(row);
        }

        @Override
        public void close() throws IOException {
          writer.close();
        }
      };
    }
  }
}
