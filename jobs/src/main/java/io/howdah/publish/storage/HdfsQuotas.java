package io.howdah.publish.storage;

import static io.howdah.publish.storage.Locations.shown;
import static io.howdah.publish.storage.Locations.within;

import io.howdah.error.RunException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.QuotaUsage;
import org.apache.hadoop.fs.StorageType;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.HdfsConstants;
import org.apache.hadoop.security.AccessControlException;

/** HDFS's quotas on names, on space and on each type of storage, as one list of measures. */
final class HdfsQuotas {
  private static final List<StorageType> TYPES = StorageType.getTypesSupportingQuota();
  private static final String RAISE = "\n  fix: free space there, or have the quota raised";

  private final DistributedFileSystem hdfs;

  /** What each folder's quotas still allow, once the moves so far are made. */
  private final Map<Path, long[]> room = new HashMap<>();

  HdfsQuotas(DistributedFileSystem hdfs) {
    this.hdfs = hdfs;
  }

  void copy(Path model, Path folder) throws IOException {
    QuotaUsage wanted = hdfs.getQuotaUsage(model);
    if (Arrays.stream(limits(wanted)).allMatch(limit -> limit < 0)) {
      return;
    }
    try {
      hdfs.setQuota(folder, orUnset(wanted.getQuota()), orUnset(wanted.getSpaceQuota()));
      for (StorageType type : TYPES) {
        if (wanted.getTypeQuota(type) >= 0) {
          hdfs.setQuotaByStorageType(folder, type, wanted.getTypeQuota(type));
        }
      }
    } catch (AccessControlException denied) {
      throw new RunException(
          shown(model)
              + " has a quota, which this user may not give to the folder that would replace it."
              + "\n  fix: have the quota moved to the folder above, or publish to a folder inside it",
          denied);
    }
    if (Arrays.stream(roomIn(folder)).anyMatch(left -> left < 0)) {
      throw new RunException(
          "The result exceeds the quota of " + shown(model) + ".\n  fix: have the quota raised");
    }
  }

  /** A rename counts against each folder that it enters, and for each that it leaves. */
  void checkRoom(List<Move> moves) throws IOException {
    for (Move move : moves) {
      long[] amounts = amounts(usageIfVisible(move.content));
      for (Path left = move.from; !within(move.to, left); left = left.getParent()) {
        long[] free = roomIn(left);
        Arrays.setAll(free, measure -> free[measure] + amounts[measure]);
      }
      for (Path entered = move.to; !within(move.from, entered); entered = entered.getParent()) {
        long[] free = roomIn(entered);
        Arrays.setAll(free, measure -> free[measure] - amounts[measure]);
        if (IntStream.range(0, free.length)
            .anyMatch(measure -> amounts[measure] > 0 && free[measure] < 0)) {
          throw new RunException(
              "The quota of " + shown(entered) + " has no room for the swap." + RAISE);
        }
      }
    }
  }

  private long[] roomIn(Path folder) throws IOException {
    long[] free = room.get(folder);
    if (free == null) {
      QuotaUsage usage = usageIfVisible(folder);
      long[] limits = limits(usage);
      long[] used = amounts(usage);
      free = new long[limits.length];
      Arrays.setAll(
          free,
          measure -> limits[measure] < 0 ? Long.MAX_VALUE / 2 : limits[measure] - used[measure]);
      room.put(folder, free);
    }
    return free;
  }

  /** Only a folder without a quota is added up entry by entry, which other users' may forbid. */
  private QuotaUsage usageIfVisible(Path folder) throws IOException {
    try {
      return hdfs.getQuotaUsage(folder);
    } catch (AccessControlException | FileNotFoundException unknown) {
      return new QuotaUsage.Builder().build();
    }
  }

  private static long[] limits(QuotaUsage usage) {
    return measures(usage.getQuota(), usage.getSpaceQuota(), usage::getTypeQuota);
  }

  private static long[] amounts(QuotaUsage usage) {
    return measures(
        usage.getFileAndDirectoryCount(), usage.getSpaceConsumed(), usage::getTypeConsumed);
  }

  private static long[] measures(long names, long space, ToLongFunction<StorageType> ofType) {
    return LongStream.concat(LongStream.of(names, space), TYPES.stream().mapToLong(ofType))
        .toArray();
  }

  private static long orUnset(long limit) {
    return limit < 0 ? HdfsConstants.QUOTA_DONT_SET : limit;
  }
}
