package io.howdah.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Local folders for tests. */
public final class Folders {
  private Folders() {}

  /** Copies a folder of the checkout, leaving out what runs in it have published or compiled. */
  public static Path copyFromCheckout(String name, Path target) throws IOException {
    Path source = Howdah.CHECKOUT.resolve(name);
    for (String file : files(source)) {
      if (!file.matches("(.*/)?(out|lib)/.*")) {
        Files.createDirectories(target.resolve(file).getParent());
        Files.copy(source.resolve(file), target.resolve(file));
      }
    }
    return target;
  }

  /** Every file below a folder, relative to it and sorted. */
  public static List<String> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString())
          .sorted()
          .toList();
    }
  }
}
