package io.howdah.block;

import java.io.IOException;

/** Takes entries one after another. */
@FunctionalInterface
public interface EntrySink {
  void accept(Entry entry) throws IOException;
}
