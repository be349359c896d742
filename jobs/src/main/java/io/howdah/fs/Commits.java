package io.howdah.fs;

import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.fs.Path;

/**
 * The commits that a listing may come across. Between the two renames of a swap an output is
 * absent, so a table that it is part of has a gap.
 */
@FunctionalInterface
public interface Commits {
  /** The usual folder of commit records, which lies above the outputs. */
  String WORK_FOLDER = ".howdah";

  /** Starts the name of a file that lies beside an output during its swap, and names the record. */
  String SIGN_PREFIX = ".howdah-swap-";

  /** For a look at files whose rows nobody reads. */
  Commits IGNORED = (sign, folders) -> false;

  /**
   * Finishes the commits that a work folder or sign leads to, if they swap an entry of one of the
   * folders. Returns whether a listing made before the call may have had a gap.
   */
  boolean finish(Path sign, Set<Path> folders) throws IOException;
}
