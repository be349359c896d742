package io.howdah.publish;

import io.howdah.manifest.TableDescription;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/** A finished table in the staging folder, and where it is to go. */
public final class StagedOutput {
  final Destination destination;
  final Path folder;
  final TableDescription table;
  final Map<String, Long> checksums;

  /**
   * @param folder holds the part files and any rejects, and lies in a folder that {@link
   *     Workspace#makeFolderFor} made
   * @param checksums of the files whose writers kept one, by their names; the others are read
   */
  public StagedOutput(
      Destination destination, Path folder, TableDescription table, Map<String, Long> checksums) {
    this.destination = destination;
    this.folder = folder;
    this.table = table;
    this.checksums = checksums;
  }
}
