package io.howdah.job.strategy;

import static java.util.Objects.requireNonNull;

import io.howdah.batch.Batch;
import io.howdah.batch.BatchSink;
import io.howdah.block.EntrySink;
import io.howdah.block.EntryTable;
import io.howdah.block.Scratch;
import io.howdah.count.Counts;
import io.howdah.error.RunException;
import io.howdah.exchange.Exchange;
import io.howdah.exchange.Lane;
import io.howdah.exchange.MapSide;
import io.howdah.format.SliceReader;
import io.howdah.job.stage.BoundStage;
import io.howdah.job.stage.Packing;
import io.howdah.job.stage.Part;
import io.howdah.logical.Feed;
import io.howdah.logical.ScanNode;
import io.howdah.operator.Estimate;
import io.howdah.operator.Strategy;
import io.howdah.operator.Task;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A look at one feed before launch: a few thousand rows from each of several places, put through
 * the fused steps and the map side, and what they suggest of the whole.
 */
final class Sample implements Estimate {
  private static final int PLACES = 16;
  private static final int ROWS_PER_PLACE = 1_000;
  private static final long SMALLEST_PLACE = 256 << 10;

  private final BoundStage stage;
  private final Feed feed;
  private final boolean exact;
  private final EntrySink observer;
  private double rows;
  private double rowBytes;
  private double entries;
  private double entryBytes;
  private long storedBytes;
  private boolean trustworthy = true;

  private Sample(BoundStage stage, Feed feed, boolean exact, EntrySink observer) {
    this.stage = stage;
    this.feed = feed;
    this.exact = exact;
    this.observer = observer;
  }

  /**
   * Takes a sample, and shows the observer each keyed entry.
   *
   * @param exact whether every row must be a true one, which costs more in the middle of a text
   *     file
   */
  static Sample of(BoundStage stage, Feed feed, boolean exact, EntrySink observer)
      throws IOException {
    Sample sample = new Sample(stage, feed, exact, observer);
    List<Part> files = stage.files(feed);
    sample.storedBytes = Packing.bytes(files);
    for (List<Part> place :
        Packing.pack(files, Math.max(SMALLEST_PLACE, Packing.weight(files) / PLACES))) {
      sample.look(place);
    }
    return sample;
  }

  @Override
  public long storedBytes() {
    return storedBytes;
  }

  @Override
  public long rows() {
    return (long) rows;
  }

  @Override
  public long rowBytes() {
    return (long) rowBytes;
  }

  @Override
  public long entryBytes() {
    return (long) entryBytes;
  }

  @Override
  public long tableBytes() {
    return (long) (entryBytes + entries * EntryTable.OVERHEAD_BYTES);
  }

  @Override
  public boolean trustworthy() {
    return trustworthy;
  }

  private void look(List<Part> parts) throws IOException {
    Look look = new Look();
    try {
      for (int i = 0; i < parts.size() && look.rows < ROWS_PER_PLACE; i++) {
        look.read(parts.get(i));
      }
      look.mapSide.finish();
    } catch (RunException badData) {
      // The task that meets the same row reports it, and knows its line.
      trustworthy = false;
    }
    double scale = Packing.bytes(parts) / (double) Math.max(look.bytesRead, 1);
    trustworthy &= scale <= 1 || parts.stream().allMatch(part -> part.slice.file().splittable());
    rows += look.rows * scale;
    rowBytes += Math.max(look.rowBytes, look.arrivedBytes) * scale;
    entries += look.entries * scale;
    entryBytes += look.entryBytes * scale;
  }

  /** What was seen at one place. */
  private final class Look {
    private final Task task =
        new Task(
            new Strategy(Strategy.Mode.SHUFFLE, "sample"),
            new Scratch(Long.MAX_VALUE, new File("never-spills"), false, () -> {}),
            new Counts(),
            0);

    /** The edges of a graph are also sampled for a round that would not shuffle them. */
    final MapSide mapSide =
        stage.dataflow.feeds(Strategy.Mode.SHUFFLE).contains(feed)
            ? stage.dataflow.mapSide(feed, Exchange.direct(this::lane), task)
            : batch -> {};

    long rows;
    private final Map<ScanNode, BatchSink> sinks = stage.dataflow.into(feed, this::arrive, task);
    long rowBytes;
    long arrivedBytes;
    long entries;
    long entryBytes;
    long bytesRead;

    void read(Part part) throws IOException {
      ScanNode scan = (ScanNode) stage.dataflow.node(part.scan);
      try (SliceReader reader = stage.open(scan, part.slice, reject -> {}, exact, () -> {})) {
        boolean more = true;
        while (more && rows < ROWS_PER_PLACE) {
          more = reader.next(batch -> see(batch, requireNonNull(sinks.get(scan))));
        }
        bytesRead += more ? reader.bytesRead() : part.slice.length();
      }
    }

    private void see(Batch batch, BatchSink sink) throws IOException {
      rows += batch.rows().size();
      rowBytes += batch.bytes();
      sink.accept(batch);
    }

    private void arrive(Batch batch) throws IOException {
      arrivedBytes += batch.bytes();
      mapSide.accept(batch);
    }

    private EntrySink lane(Lane lane) {
      boolean keyed = lane == Lane.HELD || lane == Lane.STREAMED;
      return entry -> {
        entries++;
        entryBytes += entry.length();
        if (keyed) {
          observer.accept(entry);
        }
      };
    }
  }
}
