package io.howdah.block;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Entries split by key into files. Each depth splits by other hash bits than those before it. */
final class Partitions implements EntrySink {
  static final int COUNT = 16;

  private final List<SpillFile> files = new ArrayList<>();
  private final int seed;

  Partitions(Scratch scratch, int depth) throws IOException {
    seed = depth + 1;
    for (int i = 0; i < COUNT; i++) {
      files.add(new SpillFile(scratch));
    }
  }

  @Override
  public void accept(Entry entry) throws IOException {
    files.get(entry.part(COUNT, seed)).accept(entry);
  }

  /** Ends the writing. */
  List<SpillFile> files() throws IOException {
    for (SpillFile file : files) {
      file.seal();
    }
    return files;
  }
}
