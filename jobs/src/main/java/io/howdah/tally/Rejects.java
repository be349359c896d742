package io.howdah.tally;

import static java.util.Objects.requireNonNull;

import io.howdah.block.Entry;
import io.howdah.block.EntryOrder;
import io.howdah.block.EntrySink;
import io.howdah.block.Scratch;
import io.howdah.block.Sorter;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import io.howdah.row.Bytes;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.row.Schema;
import io.howdah.step.Input;
import io.howdah.table.BlockFile;
import io.howdah.table.DataFile;
import io.howdah.table.RowCursor;
import io.howdah.table.Slice;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** All of one input's rejects in a run, in file order and each once, though several jobs met it. */
public final class Rejects {
  private static final long MEMORY = 16 << 20;
  private static final int FILE = 0;
  private static final int OFFSET = 1;

  private final Configuration configuration;
  private final Input input;
  private final List<DataFile> logs = new ArrayList<>();

  public Rejects(Configuration configuration, Input input, List<Path> jobFolders)
      throws IOException {
    this.configuration = configuration;
    this.input = input;
    for (Path job : jobFolders) {
      logs.addAll(BlockFile.list(configuration, RejectLog.folder(job, input)));
    }
  }

  public static Schema schema() {
    return RejectLog.SCHEMA;
  }

  public boolean isEmpty() {
    return logs.isEmpty();
  }

  /**
   * Gives out the rejects and says how many there are, or fails if {@code bad-rows} allows fewer.
   */
  public long copyTo(RowSink out, File spills, boolean encrypted) throws IOException {
    try (Scratch scratch = new Scratch(MEMORY, spills, encrypted, () -> {})) {
      Sorter sorter = new Sorter(new ByBytes(), scratch, MEMORY);
      for (DataFile log : logs) {
        read(log, sorter);
      }
      Distinct distinct = new Distinct(out);
      sorter.drainTo(distinct);
      return distinct.count;
    }
  }

  private void read(DataFile log, EntrySink sorter) throws IOException {
    ByteSink bytes = new ByteSink();
    Entry entry = new Entry();
    try (RowCursor cursor = BlockFile.open(configuration, Slice.whole(log), schema().width())) {
      while (cursor.next()) {
        Row reject = cursor.row();
        long offset = Long.parseLong(requireNonNull(reject.text(OFFSET)));
        bytes.clear();
        bytes.put(reject.buffer(FILE), reject.start(FILE), reject.length(FILE));
        bytes.put(
            ByteBuffer.allocate(1 + Long.BYTES).putLong(1, offset).array(), 0, 1 + Long.BYTES);
        int keyLength = bytes.size();
        bytes.putFields(reject, schema().everyColumn().stream().toArray());
        sorter.accept(entry.at(bytes, keyLength));
      }
    }
  }

  private static final class ByBytes implements EntryOrder {
    @Override
    public long prefix(Entry entry) {
      return 0;
    }

    @Override
    public int compare(Entry left, Entry right) {
      return Bytes.compare(
          left.buffer(),
          left.keyStart(),
          left.length(),
          right.buffer(),
          right.keyStart(),
          right.length());
    }
  }

  private final class Distinct implements EntrySink {
    private final RowSink out;
    private final Row row = new Row(schema().width());
    private final int[] fields = schema().everyColumn().stream().toArray();
    private byte[] lastKey = {};
    private long count;

    Distinct(RowSink out) {
      this.out = out;
    }

    @Override
    public void accept(Entry entry) throws IOException {
      if (!entry.hasKey(lastKey, 0, lastKey.length)) {
        lastKey = entry.copyOfKey();
        entry.value(new ByteSource()).readFields(row, fields);
        if (++count > input.badRows()) {
          throw RejectLog.tooMany(input, row);
        }
        out.accept(row);
      }
    }
  }
}
