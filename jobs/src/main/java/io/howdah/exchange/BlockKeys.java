package io.howdah.exchange;

/**
 * A block's key is its bucket and lane in one number. In the order of the keys, buckets come one
 * after another, and the lanes of each in turn, as a {@link ReduceSide} takes them.
 */
public final class BlockKeys {
  private static final Lane[] LANES = Lane.values();

  private BlockKeys() {}

  @SuppressWarnings("EnumOrdinal") // Lanes are declared in their order of arrival.
  static int of(int bucket, Lane lane) {
    return bucket * LANES.length + lane.ordinal();
  }

  public static int count(int buckets) {
    return buckets * LANES.length;
  }

  public static int bucket(int key) {
    return key / LANES.length;
  }

  public static Lane lane(int key) {
    return LANES[key % LANES.length];
  }
}
