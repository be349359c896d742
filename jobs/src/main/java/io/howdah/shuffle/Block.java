package io.howdah.shuffle;

import io.howdah.block.Entry;
import io.howdah.block.EntrySink;
import io.howdah.row.ByteSink;
import io.howdah.row.ByteSource;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;

/** Many entries as one value, so that Hadoop's shuffle sorts and copies blocks rather than rows. */
public final class Block implements Writable {
  private ByteSink bytes = new ByteSink();

  Block holding(ByteSink entries) {
    bytes = entries;
    return this;
  }

  void forEach(EntrySink sink) throws IOException {
    ByteSource source = new ByteSource().at(bytes.buffer(), 0);
    Entry entry = new Entry();
    while (source.position() < bytes.size()) {
      sink.accept(entry.readFrom(source));
    }
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(bytes.size());
    out.write(bytes.buffer(), 0, bytes.size());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    int length = in.readInt();
    bytes.clear();
    bytes.reserve(length);
    in.readFully(bytes.buffer(), 0, length);
    bytes.size(length);
  }
}
