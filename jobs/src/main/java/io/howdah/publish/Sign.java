package io.howdah.publish;

import io.howdah.json.Json;
import io.howdah.publish.storage.Locations;
import java.io.IOException;
import org.apache.hadoop.fs.Path;

/**
 * A file that lies beside an output while that is swapped. A reader of the folder may know nothing
 * of the writer, and learns from it that an entry may be absent, and where the commit is.
 */
final class Sign {
  /** Relative to the sign's folder. */
  final String workFolder;

  final String pipeline;
  final String output;

  private Sign(String workFolder, String pipeline, String output) {
    this.workFolder = workFolder;
    this.pipeline = pipeline;
    this.output = output;
  }

  static Sign of(WorkFolder work, Identity writer, Path target) {
    return new Sign(
        Locations.relative(target.getParent(), work.path), writer.pipeline, target.getName());
  }

  static Sign parse(String text) throws IOException {
    Json json = Json.parse(text);
    return new Sign(json.text("work-folder"), json.text("pipeline"), json.text("output"));
  }

  String text() {
    return new Json()
            .put("work-folder", workFolder)
            .put("pipeline", pipeline)
            .put("output", output)
            .pretty()
        + "\n";
  }
}
