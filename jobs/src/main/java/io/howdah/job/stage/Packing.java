package io.howdah.job.stage;

import static java.util.Collections.singletonList;

import java.util.ArrayList;
import java.util.List;

/** Cuts large files and gathers small ones, into groups of about equal work. */
public final class Packing {
  /** Opening a file costs about as much as reading this many bytes. */
  private static final long OPENING_WEIGHT = 32 << 10;

  private final long target;
  private final List<List<Part>> groups = new ArrayList<>();
  private List<Part> open = new ArrayList<>();
  private long openWeight;

  private Packing(long target) {
    this.target = target;
  }

  /** The parts are whole files. Groups keep their order, but for the cuts of large files. */
  public static List<List<Part>> pack(List<Part> files, long target) {
    Packing packing = new Packing(target);
    files.forEach(packing::add);
    packing.closeGroup();
    return packing.groups;
  }

  public static long weight(List<Part> parts) {
    return parts.stream().mapToLong(Packing::weight).sum();
  }

  public static long bytes(List<Part> parts) {
    return parts.stream().mapToLong(part -> part.slice.length()).sum();
  }

  private static long weight(Part part) {
    return OPENING_WEIGHT + (long) (part.slice.length() * part.slice.file().expansion());
  }

  private void add(Part file) {
    long start = 0;
    long end = file.slice.end();
    // Cuts fall on multiples of one size, as HDFS blocks do.
    long smallest = file.slice.file().smallestSlice();
    long cut = Math.max(target, smallest);
    for (; file.slice.file().splittable() && end - start - smallest / 2 > cut; start += cut) {
      groups.add(singletonList(file.range(start, start + cut)));
    }
    Part rest = file.range(start, end);
    if (openWeight + weight(rest) / 2 > target) {
      closeGroup();
    }
    open.add(rest);
    openWeight += weight(rest);
  }

  private void closeGroup() {
    if (!open.isEmpty()) {
      groups.add(open);
      open = new ArrayList<>();
      openWeight = 0;
    }
  }
}
