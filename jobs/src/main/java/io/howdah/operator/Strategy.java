package io.howdah.operator;

import static java.util.stream.Collectors.toList;

import io.howdah.json.Json;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** How a stage runs, as chosen from the data at launch. The rows are the same for every choice. */
public final class Strategy {
  /** The shapes that a job can take. */
  public enum Mode {
    /** No shuffle, as there is nothing to bring together. */
    MAP_ONLY,
    SHUFFLE,
    /** One map task reads every row, and is its own reducer with a shuffle on its disk. */
    ONE_TASK,
    /** Every map task holds one side of a join, and streams its split of the other. */
    MAP_SIDE,
    /** Every map task holds the whole graph, and walks from its share of the nodes. */
    IN_MEMORY,
    /** No work, because the step's last round does it all in memory. */
    SKIPPED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private static final String BOUNDARIES = "boundaries";

  private final Json json;

  public Strategy(Mode mode, String reason) {
    this(
        new Json()
            .put("mode", mode.name())
            .put("reason", reason)
            .put("reducers", 0)
            .put("buckets-per-reducer", 1));
  }

  public Strategy(Json json) {
    this.json = json;
  }

  public Json toJson() {
    return json;
  }

  public Mode mode() {
    return Mode.valueOf(json.text("mode"));
  }

  public String reason() {
    return json.text("reason");
  }

  public Strategy withReducers(int reducers, int bucketsPerReducer) {
    return with("reducers", reducers).with("buckets-per-reducer", bucketsPerReducer);
  }

  public int reducers() {
    return (int) json.number("reducers");
  }

  public int bucketsPerReducer() {
    return (int) json.number("buckets-per-reducer");
  }

  public Strategy alsoBecause(String reason) {
    return with("reason", reason() + "; " + reason);
  }

  public Strategy withGraph(int shares, long bytes) {
    return with("shares", shares).with("graph-bytes", bytes);
  }

  /** The most that a graph may take in a task's memory. */
  public long graphBytes() {
    return json.number("graph-bytes");
  }

  /** How many tasks walk a graph in memory. */
  public int shares() {
    return (int) json.number("shares");
  }

  public Strategy holding(Feed side) {
    return with("held", side.name());
  }

  /** The side of a join that is held in memory. */
  public Feed heldSide() {
    return json.has("held") ? Feed.valueOf(json.text("held")) : Feed.RIGHT;
  }

  /** Each key must be one that the side really has: see {@link #spreadKeys}. */
  public Strategy spreading(Feed side, List<byte[]> keys) {
    return withBytes(side.name(), keys);
  }

  /**
   * The hot keys of one side of a join. That side's rows with them are dealt to all reducers, and
   * the other side's are copied to all, and known to have a match.
   */
  public List<byte[]> spreadKeys(Feed side) {
    return bytes(side.name());
  }

  public Strategy withBoundaries(List<byte[]> boundaries) {
    return withBytes(BOUNDARIES, boundaries);
  }

  /** For a sort: the least order key of each bucket after the first. */
  public List<byte[]> boundaries() {
    return bytes(BOUNDARIES);
  }

  private Strategy withBytes(String key, List<byte[]> values) {
    return with(key, values.stream().map(Base64.getEncoder()::encodeToString).collect(toList()));
  }

  private Strategy with(String key, Object value) {
    return new Strategy(json.copy().put(key, value));
  }

  private List<byte[]> bytes(String key) {
    return json.texts(key).stream().map(Base64.getDecoder()::decode).collect(toList());
  }
}
