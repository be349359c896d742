package io.howdah.inmemory;

import static java.util.Objects.requireNonNull;

import io.howdah.batch.BatchSink;
import io.howdah.count.Counts;
import io.howdah.format.DataFile;
import io.howdah.format.Slice;
import io.howdah.format.SliceReader;
import io.howdah.fs.Commits;
import io.howdah.fs.InputPath;
import io.howdah.logical.ScanNode;
import io.howdah.pipeline.Input;
import io.howdah.plan.Catalog;
import io.howdah.plan.Plan;
import io.howdah.table.InputReader;
import io.howdah.table.InputTable;
import io.howdah.type.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A pipeline's input files, listed and read as a run does. */
final class InputFolder implements Catalog {
  private static final Configuration LOCAL = new Configuration(false);

  private final Plan plan;
  private final Map<String, InputTable> tables = new HashMap<>();

  /** The rows set aside, by file and offset, as several jobs may meet the same one. */
  final Map<String, String> rejects = new ConcurrentSkipListMap<>();

  InputFolder(Path folder, Plan plan) throws IOException {
    this.plan = plan;
    for (Input input : plan.inputsRead()) {
      Path path = folder.resolve(input.options().one("path").text());
      InputPath place =
          new InputPath(new org.apache.hadoop.fs.Path(path.toUri()), path.toString(), false);
      tables.put(input.name(), InputTable.list(LOCAL, input, List.of(place), Commits.IGNORED));
    }
  }

  @Override
  public @Nullable Schema columns(String input) {
    return table(input).schema();
  }

  @Override
  public void requireUsable(String input, String column) {
    table(input).requireReadable(column);
    if (!plan.boundary().input(input).allowMissingColumns()) {
      table(input).requireInEveryFile(column);
    }
  }

  void read(ScanNode scan, Split split, int capacity, BatchSink out, Counts counts)
      throws IOException {
    InputReader reader =
        new InputReader(
            LOCAL,
            plan.boundary().input(scan.table()),
            scan.output(),
            capacity,
            reject -> rejects.put(reject.file() + "@" + reject.offset(), reject.text()),
            () -> {});
    for (DataFile file : table(scan.table()).files()) {
      try (SliceReader slice =
          reader.open(
              new Slice(file, split.start(file.length()), split.end(file.length())),
              scan.conditions())) {
        boolean more = true;
        while (more) {
          more = slice.next(out);
        }
        slice.addTo(counts, scan.table());
      }
    }
  }

  boolean has(String input) {
    return tables.containsKey(input);
  }

  private InputTable table(String input) {
    return requireNonNull(tables.get(input));
  }
}
