package io.howdah.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A published CSV folder, read with an independent library.
 *
 * @param rows sorted, so that tables compare whatever their order
 */
public record Published(List<String> header, List<List<String>> rows) {
  public static Published in(java.nio.file.Path folder) throws IOException {
    return in(FileSystem.getLocal(new Configuration()).getRaw(), new Path(folder.toUri()));
  }

  public static Published in(FileSystem fileSystem, Path folder) throws IOException {
    assertThat(fileSystem.exists(new Path(folder, "_SUCCESS")))
        .as("%s is complete", folder)
        .isTrue();
    List<Published> parts = new ArrayList<>();
    for (FileStatus part :
        fileSystem.listStatus(folder, file -> file.getName().startsWith("part-"))) {
      try (InputStream in = fileSystem.open(part.getPath())) {
        parts.add(parse(new String(in.readAllBytes(), UTF_8)));
      }
    }
    assertThat(parts.stream().map(Published::header).distinct())
        .as("the headers in %s", folder)
        .hasSize(1);
    return new Published(
        parts.get(0).header(), sorted(parts.stream().flatMap(part -> part.rows().stream())));
  }

  public static Published parse(String csv) throws IOException {
    List<List<String>> lines =
        CSVFormat.RFC4180.parse(new StringReader(csv)).stream().map(CSVRecord::toList).toList();
    return new Published(lines.get(0), sorted(lines.stream().skip(1)));
  }

  /** What a committed app is expected to publish. */
  public static Published expected(String app, String output) throws IOException {
    return parse(
        Files.readString(
            Howdah.CHECKOUT.resolve("src/test/resources/expected/" + app + "/" + output + ".csv")));
  }

  private static List<List<String>> sorted(Stream<List<String>> rows) {
    return rows.sorted(Comparator.comparing(row -> String.join("\0", row))).toList();
  }
}
