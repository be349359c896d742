package io.howdah.oozie.control;

import io.howdah.fs.InputPath;
import io.howdah.oozie.client.Cluster;
import io.howdah.oozie.client.Oozie;
import io.howdah.oozie.deploy.Definition;
import io.howdah.oozie.deploy.Submission;
import io.howdah.oozie.lookup.JobRun;
import io.howdah.period.Period;
import io.howdah.period.Timetable;
import io.howdah.publish.Lineage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.CoordinatorJob;
import org.jspecify.annotations.Nullable;

/** Finds the published periods that were made from a period's outputs. */
final class Readers {
  private Readers() {}

  /** Their names by pipeline: the period's own, and those in its bundle. */
  static Map<String, List<String>> of(
      Cluster cluster, JobRun run, Submission submission, @Nullable String bundle)
      throws IOException {
    Definition writer = Definition.of(cluster, submission).orElse(null);
    Timetable timetable = writer == null ? null : writer.timetable().orElse(null);
    if (writer == null || timetable == null || run.period().isEmpty()) {
      return Map.of();
    }
    Period period = timetable.at(run.period());
    List<Path> outputs = writer.outputs(period);
    Map<String, List<String>> readers = new TreeMap<>();
    for (Definition reader : withFellows(cluster, writer, bundle)) {
      for (Period later : reader.periodsWhoseWindowsHold(period)) {
        if (readsAny(reader.inputs(later), outputs) && reader.published(later).isPresent()) {
          readers
              .computeIfAbsent(reader.plan().boundary().name(), name -> new ArrayList<>())
              .add(later.name());
        }
      }
    }
    return readers;
  }

  private static List<Definition> withFellows(
      Cluster cluster, Definition writer, @Nullable String bundle) throws IOException {
    Oozie oozie = cluster.oozie();
    String name = writer.plan().boundary().name();
    List<Definition> definitions = new ArrayList<>(List.of(writer));
    for (CoordinatorJob fellow :
        bundle == null ? List.<CoordinatorJob>of() : oozie.bundle(bundle).getCoordinators()) {
      if (!fellow.getAppName().equals(name)) {
        Definition.of(cluster, Submission.parse(oozie.coordinator(fellow.getId()).getConf()))
            .ifPresent(definitions::add);
      }
    }
    return definitions;
  }

  private static boolean readsAny(List<InputPath> inputs, List<Path> outputs) {
    return inputs.stream()
        .anyMatch(input -> outputs.stream().anyMatch(output -> Lineage.reads(input, output)));
  }
}
