package io.howdah.cli;

import static java.util.Objects.requireNonNull;

import io.howdah.command.Invocation;
import io.howdah.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** {@code howdah init}. */
final class InitCommand extends DescribedCommand {
  private static final List<String> FILES =
      List.of("pipeline.yaml", "orders.csv", "shops.csv", "pipeline.schema.json");

  InitCommand() {
    super(
        "init",
        "Write a sample pipeline that runs, with its data and a schema for editors.",
        "[DIR]",
        "my-pipeline");
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Path folder = Path.of(invocation.operands(0, 1).stream().findFirst().orElse("."));
    for (String name : FILES) {
      if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        throw invocation.wrong(
            folder.resolve(name)
                + " exists already, and init overwrites nothing. Name a new folder.");
      }
    }
    Files.createDirectories(folder);
    for (String name : FILES) {
      String resource = name.endsWith(".json") ? "/io/howdah/" + name : "sample/" + name;
      try (InputStream content =
          requireNonNull(InitCommand.class.getResourceAsStream(resource), resource)) {
        Files.copy(content, folder.resolve(name));
      }
    }
    Path pipeline = folder.resolve(FILES.get(0)).normalize();
    invocation
        .out()
        .println(
            invocation.json()
                ? new Json().put("pipeline", pipeline.toString()).pretty()
                : "Wrote " + String.join(", ", FILES) + ".\nNext: howdah run " + pipeline);
    return 0;
  }
}
