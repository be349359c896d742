package io.howdah.schedule;

import io.howdah.pipeline.Dependency;
import io.howdah.publish.Lineage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What pipelines that are scheduled together read of each other. */
public record Bundle(List<Lineage> pipelines) {
  /** What one of them reads of the others. */
  public List<Dependency> dependenciesOf(Lineage reader) {
    List<Dependency> all = new ArrayList<>();
    for (Lineage writer : others(reader)) {
      List<Dependency> read = reader.on(writer);
      // Pipelines that waited for each other's latest period would wait for ever.
      boolean circular = !read.isEmpty() && leadsTo(writer, reader, new HashSet<>());
      for (Dependency dependency : read) {
        boolean takesLatest = !dependency.path().dated();
        if (!(takesLatest && circular && dependency.output().dated())) {
          all.add(dependency);
        }
        if (takesLatest && !circular && !dependency.output().dated()) {
          reader.onDatedOutput(dependency.path(), writer).ifPresent(all::add);
        }
      }
    }
    return all;
  }

  private boolean leadsTo(Lineage reader, Lineage source, Set<Lineage> seen) {
    return seen.add(reader)
        && others(reader).stream()
            .filter(writer -> !reader.on(writer).isEmpty())
            .anyMatch(writer -> writer.equals(source) || leadsTo(writer, source, seen));
  }

  private List<Lineage> others(Lineage one) {
    return pipelines.stream().filter(other -> !other.equals(one)).toList();
  }
}
