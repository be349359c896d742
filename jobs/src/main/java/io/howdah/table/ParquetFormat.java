package io.howdah.table;

import io.howdah.error.BadValueException;
import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.json.Json;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import io.howdah.row.Row;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import io.howdah.step.Output;
import io.howdah.table.parquet.ParquetFile;
import io.howdah.table.parquet.ParquetRows;
import io.howdah.table.parquet.ParquetWriter;
import io.howdah.text.CachedStart;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Parquet. Its rows can be read in slices, each of which takes whole row groups. */
final class ParquetFormat implements Format {
  static final String NAME = "parquet";

  @Override
  public FileHead readHead(Configuration configuration, Input input, ListedFile listed)
      throws IOException {
    if (listed.length() == 0 && listed.published() == null) {
      return new FileHead(NAME, null, false, new Json());
    }
    String place = place(input, listed.path());
    ParquetLibrary.require(place + " is read as Parquet");
    ParquetFile file;
    try (WatchedStream in = watch(configuration, listed.path())) {
      try {
        file = new ParquetFile(new FSDataInputStream(in), listed.length());
      } catch (IOException | RuntimeException e) {
        in.rethrowFailure();
        String signature =
            new CachedStart(new StoredFile(configuration, listed.path())).signature();
        throw ForeignFiles.isParquet(signature)
            ? damaged(place, e)
            : ForeignFiles.notParquet(place, signature);
      }
    }
    Schema columns = schema(place, file.columns());
    requireAmong(input.text().columns(), columns, place);
    Map<String, String> unreadable = file.unreadable();
    Json layout =
        new Json()
            .put(Projection.UNREADABLE, unreadable.isEmpty() ? null : unreadable)
            .put(DataFile.SMALLEST_SLICE, file.largestGroupBytes());
    return new FileHead(NAME, columns, true, layout);
  }

  @Override
  public RowCursor open(Reading reading, Slice slice, Projection projection) throws IOException {
    DataFile file = slice.file();
    WatchedStream in = watch(reading.configuration, file.path());
    try {
      ParquetRows rows =
          new ParquetFile(new FSDataInputStream(in), file.length())
              .rows(slice.start(), slice.end(), projection.fields);
      return new ParquetCursor(rows, in, reading, slice, projection);
    } catch (IOException | RuntimeException e) {
      in.close();
      in.rethrowFailure();
      throw damaged(place(reading.input, file.path()), e);
    }
  }

  @Override
  public Writing writing(Output output, Schema schema) {
    ParquetLibrary.require("output " + output.name() + " is Parquet");
    if (schema.width() > Schema.MOST_COLUMNS) {
      throw new Scalar(output.name(), output.place())
          .wrong("output " + output.name() + " has more than the limit of 10,000 columns.");
    }
    return new ParquetWriting(output, schema);
  }

  static String place(Input input, Path file) {
    return "input " + input.name() + ": " + PathResolver.shown(file);
  }

  static RunException damaged(String place, Exception cause) {
    return new RunException(
        place
            + " cannot be read as Parquet; it may be truncated or damaged"
            + (cause.getMessage() == null ? "" : ": " + cause.getMessage())
            + "\n  fix: copy or write the file again",
        cause);
  }

  private static WatchedStream watch(Configuration configuration, Path file) throws IOException {
    return new WatchedStream(file.getFileSystem(configuration).open(file));
  }

  private static Schema schema(String place, List<Column> columns) {
    if (columns.size() > Schema.MOST_COLUMNS) {
      throw new RunException(
          place + " has more than the limit of 10,000 columns\n  fix: write it with fewer");
    }
    Set<String> seen = new HashSet<>();
    for (Column column : columns) {
      if (!seen.add(Column.fold(column.name()))) {
        throw new RunException(
            place
                + " repeats the column "
                + Hints.quote(column.name())
                + "; letter case does not count\n  fix: write it with one of them renamed");
      }
    }
    return new Schema(columns);
  }

  /** {@code columns} may describe a table that has no files yet, but it renames nothing. */
  private static void requireAmong(@Nullable Schema given, Schema own, String place) {
    for (String name : own.names()) {
      if (given != null && given.find(name) < 0) {
        throw new RunException(
            place
                + " is Parquet and names its own columns, but columns lacks "
                + Hints.quote(name)
                + "\n  fix: remove columns, and rename with select");
      }
    }
  }

  private static final class ParquetWriting implements Writing {
    private final Output output;
    private final Schema schema;

    ParquetWriting(Output output, Schema schema) {
      this.output = output;
      this.schema = schema;
    }

    @Override
    public String extension() {
      return ".parquet";
    }

    @Override
    public Json settings() {
      return new Json();
    }

    @Override
    public RowWriter open(FSDataOutputStream out, long memory) throws IOException {
      ParquetWriter writer = new ParquetWriter(out, schema, output.text().compression(), memory);
      return new RowWriter() {
        @Override
        public void accept(Row row) throws IOException {
          try {
            writer.accept(row);
          } catch (BadValueException e) {
            // Not a bad row of the input: bad-rows must not set it aside.
            throw e.in("output " + output.name()).failRun();
          }
        }

        @Override
        public void close() throws IOException {
          writer.close();
        }
      };
    }
  }
}
