package io.howdah.job.task;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.bytes.ByteSink;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;

/** Many entries as one value, so that Hadoop's shuffle sorts and copies blocks rather than rows. */
public final class Block implements Writable {
  private final ByteSink bytes;

  /** For Hadoop to read into. */
  public Block() {
    this(new ByteSink());
  }

  Block(ByteSink entries) {
    bytes = entries;
  }

  void forEach(EntrySink sink) throws IOException {
    Entry.forEachIn(bytes, sink);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(bytes.size());
    out.write(bytes.buffer(), 0, bytes.size());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    bytes.readFrom(in, in.readInt());
  }
}
