package io.howdah.table;

import io.howdah.error.BadValueException;
import io.howdah.json.Json;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;

/**
 * Rows between stages: blocks of length-prefixed fields in a SequenceFile, which can be split at
 * any byte. Fields hold any bytes, and nulls stay apart from empty text.
 */
public final class BlockFile {
  private static final int BLOCK_BYTES = 128 << 10;

  private BlockFile() {}

  /** The block files in a folder, in name order; none if it does not exist. */
  public static List<DataFile> list(Configuration configuration, Path folder) throws IOException {
    List<DataFile> files = new ArrayList<>();
    for (FileStatus file : SmallFiles.list(folder.getFileSystem(configuration), folder)) {
      files.add(
          new DataFile(
              file.getPath(), file.getLen(), file.getModificationTime(), true, new Json()));
    }
    return files;
  }

  public static RowWriter create(Configuration configuration, Path file) throws IOException {
    return new Writer(
        SequenceFile.createWriter(
            configuration,
            SequenceFile.Writer.file(file),
            SequenceFile.Writer.bufferSize(BLOCK_BYTES),
            SequenceFile.Writer.keyClass(NullWritable.class),
            SequenceFile.Writer.valueClass(BytesWritable.class),
            SequenceFile.Writer.compression(CompressionType.NONE)));
  }

  public static RowCursor open(Configuration configuration, Slice slice, int width)
      throws IOException {
    SequenceFile.Reader reader =
        new SequenceFile.Reader(
            configuration,
            SequenceFile.Reader.file(slice.file().path()),
            SequenceFile.Reader.bufferSize(BLOCK_BYTES));
    return new Cursor(reader, slice, width);
  }

  private static final class Writer implements RowWriter {
    private final SequenceFile.Writer file;
    private final ByteSink block = new ByteSink();

    Writer(SequenceFile.Writer file) {
      this.file = file;
    }

    @Override
    public void accept(Row row) throws IOException {
      for (int field = 0; field < row.width(); field++) {
        block.putField(row, field);
      }
      if (block.size() >= BLOCK_BYTES) {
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

    private void writeBlock() throws IOException {
      file.append(NullWritable.get(), new BytesWritable(block.buffer(), block.size()));
      block.clear();
    }
  }

  /**
   * Reads from the first sync mark in its slice to the first one after it, as Hadoop's reader does.
   */
  private static final class Cursor implements RowCursor {
    private final SequenceFile.Reader file;
    private final long end;
    private final long start;
    private final Row row;
    private final BytesWritable block = new BytesWritable();
    private final ByteSource source = new ByteSource();
    private long blockStart;
    private boolean more;

    Cursor(SequenceFile.Reader file, Slice slice, int width) throws IOException {
      this.file = file;
      row = new Row(width);
      end = slice.end();
      if (slice.start() > file.getPosition()) {
        file.sync(slice.start());
      }
      start = file.getPosition();
      blockStart = start;
      more = start < end;
    }

    @Override
    public boolean next() throws IOException {
      while (more && source.position() == block.getLength()) {
        readBlock();
      }
      for (int field = 0; more && field < row.width(); field++) {
        source.readField(row, field);
      }
      return more;
    }

    private void readBlock() throws IOException {
      blockStart = file.getPosition();
      more = file.next(NullWritable.get(), block) && !(blockStart >= end && file.syncSeen());
      source.at(block.getBytes(), 0);
    }

    @Override
    public Row row() {
      return row;
    }

    @Override
    public void reject(BadValueException problem) {
      throw problem.failRun();
    }

    @Override
    public long bytesRead() {
      return blockStart - start + source.position();
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
