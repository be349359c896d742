package io.howdah.job;

import io.howdah.block.EntrySink;
import io.howdah.block.EntryTable;
import io.howdah.block.Scratch;
import io.howdah.error.BadValueException;
import io.howdah.error.RunException;
import io.howdah.operator.Counts;
import io.howdah.operator.Exchange;
import io.howdah.operator.Feed;
import io.howdah.operator.Lane;
import io.howdah.operator.MapSide;
import io.howdah.operator.Strategy;
import io.howdah.operator.Task;
import io.howdah.row.Row;
import io.howdah.row.RowSink;
import io.howdah.table.RowCursor;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * A look at one feed before launch: a few thousand rows from each of several places, put through
 * the fused steps and the map side, and what they suggest of the whole.
 */
final class Sample {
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

  static Sample of(BoundStage stage, Feed feed) throws IOException {
    return of(stage, feed, false, entry -> {});
  }

  long storedBytes() {
    return storedBytes;
  }

  /** The rows before any filter. */
  long rows() {
    return (long) rows;
  }

  /** The bytes in the used columns of those rows, as read or as computed, whichever is more. */
  long rowBytes() {
    return (long) rowBytes;
  }

  /** What would go through a shuffle. */
  long entryBytes() {
    return (long) entryBytes;
  }

  /** What a hash table of all the entries would take. */
  long tableBytes() {
    return (long) (entryBytes + entries * EntryTable.OVERHEAD_BYTES);
  }

  /** False if some of the feed could be judged only by its first rows, or not at all. */
  boolean trustworthy() {
    return trustworthy;
  }

  private void look(List<Part> parts) throws IOException {
    Look look = new Look();
    try {
      for (int i = 0; i < parts.size() && look.rows < ROWS_PER_PLACE; i++) {
        look.read(parts.get(i));
      }
      look.mapSide.finish();
    } catch (RunException | BadValueException badData) {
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
            new Strategy(Strategy.Mode.SHUFFLE, "sample").holding(Feed.RIGHT),
            new Scratch(Long.MAX_VALUE, new File("never-spills"), false, () -> {}),
            new Counts());

    /** The edges of a graph are also sampled for a round that would not shuffle them. */
    final MapSide mapSide =
        stage.work.feeds().contains(feed)
            ? stage.work.operator().mapSide(feed, Exchange.direct(this::lane), task)
            : row -> {};

    long rows;
    private final int[] wanted = stage.work.side(feed).wanted().stream().toArray();
    long rowBytes;
    long arrivedBytes;
    long entries;
    long entryBytes;
    long bytesRead;

    void read(Part part) throws IOException {
      RowSink sink = stage.throughSide(part, this::arrive, task.counts());
      int[] used = stage.work.side(feed).needs(part.position).stream().toArray();
      try (RowCursor cursor = stage.open(part, reject -> {}, exact, () -> {})) {
        while (rows < ROWS_PER_PLACE && cursor.next()) {
          see(cursor.row(), used, sink);
        }
        bytesRead += rows < ROWS_PER_PLACE ? part.slice.length() : cursor.bytesRead();
      }
    }

    private void see(Row row, int[] used, RowSink sink) throws IOException {
      rows++;
      rowBytes += bytes(row, used);
      try {
        sink.accept(row);
      } catch (BadValueException badRow) {
        // It will not reach the shuffle either.
      }
    }

    private void arrive(Row row) throws IOException {
      arrivedBytes += bytes(row, wanted);
      mapSide.accept(row);
    }

    private long bytes(Row row, int[] fields) {
      return Arrays.stream(fields).mapToLong(field -> Math.max(row.length(field), 0)).sum();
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
