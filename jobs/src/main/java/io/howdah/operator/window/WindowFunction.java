package io.howdah.operator.window;

import io.howdah.block.Entry;
import java.io.IOException;

/** Sets one column for each of a key's rows in turn. */
interface WindowFunction {
  /**
   * Sets it in the row that is being built.
   *
   * @param index the row's place in its key, where 0 starts a new key
   */
  void fill(long index, Entry row) throws IOException;
}
