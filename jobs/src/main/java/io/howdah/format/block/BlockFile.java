package io.howdah.format.block;

import static java.util.stream.Collectors.toList;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchWriter;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSink;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.error.BadValueException;
import io.howdah.error.RunException;
import io.howdah.expression.tree.Expression;
import io.howdah.format.BatchCursor;
import io.howdah.format.DataFile;
import io.howdah.format.Reject;
import io.howdah.format.Slice;
import io.howdah.format.SliceReader;
import io.howdah.fs.SmallFiles;
import io.howdah.type.Column;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.jspecify.annotations.Nullable;

/**
 * Rows between stages: blocks in a SequenceFile, which can be split at any byte. A block is its
 * number of rows and then, for each column, its id and its packed values as one field.
 */
public final class BlockFile {
  private static final int BLOCK_BYTES = 128 << 10;
  private static final int MOST_BLOCK_ROWS = 1 << 16;

  private BlockFile() {}

  /** The block files in a folder, in name order; none if it does not exist. */
  public static List<DataFile> list(Configuration configuration, Path folder) throws IOException {
    return SmallFiles.list(folder.getFileSystem(configuration), folder).stream()
        .map(DataFile::ofBlocks)
        .collect(toList());
  }

  public static BatchWriter create(Configuration configuration, Path file, List<Column> columns)
      throws IOException {
    return new Writer(
        SequenceFile.createWriter(
            configuration,
            SequenceFile.Writer.file(file),
            SequenceFile.Writer.bufferSize(BLOCK_BYTES),
            SequenceFile.Writer.keyClass(NullWritable.class),
            SequenceFile.Writer.valueClass(BytesWritable.class),
            SequenceFile.Writer.compression(CompressionType.NONE)),
        columns);
  }

  /** Reads some of the columns that were written, which it finds by their ids. */
  public static SliceReader open(
      Configuration configuration, Slice slice, List<Column> columns, int capacity)
      throws IOException {
    SequenceFile.Reader reader =
        new SequenceFile.Reader(
            configuration,
            SequenceFile.Reader.file(slice.file().path()),
            SequenceFile.Reader.bufferSize(BLOCK_BYTES));
    if (slice.start() > reader.getPosition()) {
      reader.sync(SyncMarks.next(configuration, slice, reader.getPosition()));
    }
    List<Column> distinct = Column.distinct(columns);
    return new SliceReader(
        new Cursor(reader, slice, distinct, capacity),
        distinct,
        columns.stream().map(Expression::of).collect(toList()),
        capacity,
        null);
  }

  private static final class Writer implements BatchWriter {
    private final SequenceFile.Writer file;
    private final List<Column> columns;
    private final ByteSink[] values;
    private final ByteSink block = new ByteSink();
    private int rows;

    Writer(SequenceFile.Writer file, List<Column> columns) {
      this.file = file;
      this.columns = columns;
      values = columns.stream().map(column -> new ByteSink(0)).toArray(ByteSink[]::new);
    }

    @Override
    public void accept(Batch batch) throws IOException {
      if (batch.isTooLargeToPack()) {
        batch.inHalves(this);
        return;
      }
      long bytes = 0;
      for (int column = 0; column < values.length; column++) {
        pack(batch.column(column), batch.rows(), values[column]);
        bytes += values[column].size();
      }
      rows += batch.rows().size();
      if (bytes >= BLOCK_BYTES || rows >= MOST_BLOCK_ROWS) {
        writeBlock();
      }
    }

    @Override
    public void close() throws IOException {
      try {
        writeBlock();
      } finally {
        file.close();
      }
    }

    private static void pack(Vector vector, Selection rows, ByteSink out) {
      for (int i = 0; i < rows.size(); i++) {
        vector.pack(rows.row(i), out);
      }
    }

    private void writeBlock() throws IOException {
      block.clear();
      block.putVarint(rows);
      for (int column = 0; column < values.length; column++) {
        block.putVarint(columns.get(column).id());
        block.putField(values[column].buffer(), 0, values[column].size());
        // One long value must not keep its room for good.
        values[column] = values[column].size() > 2 * BLOCK_BYTES ? new ByteSink() : values[column];
        values[column].clear();
      }
      file.append(NullWritable.get(), new BytesWritable(block.buffer(), block.size()));
      rows = 0;
    }
  }

  /**
   * Reads from the first sync mark in its slice to the first one after it, as Hadoop's reader does.
   */
  private static final class Cursor implements BatchCursor {
    private final SequenceFile.Reader file;
    private final long start;
    private final long end;
    private final Map<Integer, Integer> positions;
    private final Batch batch;
    private final ByteSource[] values;
    private final BytesWritable block = new BytesWritable();
    private long blockStart;
    private int blockRows;
    private int rowsLeft;
    private boolean more;

    Cursor(SequenceFile.Reader file, Slice slice, List<Column> columns, int capacity)
        throws IOException {
      this.file = file;
      positions = Column.positionsById(columns);
      batch = Batch.of(Column.types(columns), capacity);
      values = columns.stream().map(column -> new ByteSource()).toArray(ByteSource[]::new);
      end = slice.end();

      start = file.getPosition();
      blockStart = start;
      more = start < end;
    }

    @Override
    public @Nullable Batch next() throws IOException {
      while (more && rowsLeft == 0) {
        readBlock();
      }
      int count = Math.min(rowsLeft, batch.capacity());
      for (int column = 0; column < values.length; column++) {
        unpack(values[column], batch.column(column), count);
      }
      rowsLeft -= count;
      batch.rows().first(count);
      return count == 0 ? null : batch;
    }

    @Override
    public Reject reject(int row, BadValueException problem) {
      throw failure(row, problem);
    }

    @Override
    public RunException failure(int row, BadValueException problem) {
      return new RunException(String.valueOf(problem.getMessage()));
    }

    @Override
    public long bytesRead() {
      return blockStart
          - start
          + (long) block.getLength() * (blockRows - rowsLeft) / Math.max(blockRows, 1);
    }

    @Override
    public void close() throws IOException {
      file.close();
    }

    private static void unpack(ByteSource in, Vector vector, int count) {
      vector.reset();
      for (int row = 0; row < count; row++) {
        vector.unpack(row, in);
      }
    }

    private void readBlock() throws IOException {
      blockStart = file.getPosition();
      more = file.next(NullWritable.get(), block) && !(blockStart >= end && file.syncSeen());
      ByteSource in = new ByteSource().at(block.getBytes(), 0);
      blockRows = more ? in.readLength() : 0;
      rowsLeft = blockRows;
      Span packed = new Span();
      while (more && in.position() < block.getLength()) {
        Integer column = positions.get(in.readLength());
        in.readField(packed);
        if (column != null) {
          values[column].at(packed.buffer(), packed.start());
        }
      }
    }
  }
}
