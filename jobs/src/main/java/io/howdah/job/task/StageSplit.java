package io.howdah.job.task;

import static java.util.Collections.emptyList;

import io.howdah.bytes.Serialized;
import io.howdah.job.stage.Packing;
import io.howdah.job.stage.Part;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** The work of one map task: some slices, or a share of a graph's nodes. */
public final class StageSplit extends InputSplit implements Writable {
  private List<Part> parts;
  private int number;
  private final String[] hosts;
  private long bytesDone;

  /** For Hadoop, which then calls {@link #readFields}. */
  public StageSplit() {
    this(emptyList(), 0, new String[0]);
  }

  StageSplit(List<Part> parts, int number, String[] hosts) {
    this.parts = parts;
    this.number = number;
    this.hosts = hosts;
  }

  List<Part> parts() {
    return parts;
  }

  void reached(long bytes) {
    bytesDone = bytes;
  }

  /** From 0 to 1. Speculation takes a task that stays at 0 for a straggler. */
  float progress() {
    return Math.min(1, bytesDone / (float) Math.max(getLength(), 1));
  }

  /** Its place among the job's splits, from 0. */
  int number() {
    return number;
  }

  @Override
  public long getLength() {
    return Packing.bytes(parts);
  }

  @Override
  public String[] getLocations() {
    return hosts;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(number);
    new BytesWritable(Serialized.write(parts.toArray(new Part[0]))).write(out);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    number = in.readInt();
    BytesWritable bytes = new BytesWritable();
    bytes.readFields(in);
    parts =
        Arrays.asList(Serialized.read(new ByteArrayInputStream(bytes.getBytes()), Part[].class));
  }

  @Override
  public String toString() {
    return parts.isEmpty()
        ? "share " + number
        : parts.get(0).slice.file().path() + ":" + parts.get(0).slice.start();
  }
}
