package io.howdah.publish;

import static io.howdah.publish.storage.Locations.child;

import io.howdah.fs.Glob;
import io.howdah.fs.TransactionalTables;
import io.howdah.publish.storage.Storage;
import io.howdah.publish.storage.Storage.Kind;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;

/** What other programs leave in a folder without it being data. */
final class Leftovers {
  /** File browsers leave these wherever they look. */
  private static final List<String> CLUTTER =
      Arrays.asList(".DS_Store", "Thumbs.db", "desktop.ini");

  /** A checksum or resource fork that a copy leaves beside the file that it names. */
  private static final Pattern COMPANION = Pattern.compile("\\..+\\.crc|\\._.+");

  private Leftovers() {}

  static boolean isClutter(String name) {
    return CLUTTER.contains(name);
  }

  /** Whether no reader would take it for data, nor the folder for another tool's table. */
  static boolean isLeftover(String name) {
    return isClutter(name) || (Glob.isHidden(name) && TransactionalTables.markedBy(name) == null);
  }

  /** Whether deleting it loses nothing: it has no bytes, or only describes another file. */
  static boolean isWorthless(Storage storage, Path path) throws IOException {
    try {
      if (storage.kind(path) != Kind.FOLDER) {
        String name = path.getName();
        return isClutter(name)
            || COMPANION.matcher(name).matches()
            || storage.status(path).getLen() == 0;
      }
      for (String name : storage.list(path).keySet()) {
        if (!isWorthless(storage, child(path, name))) {
          return false;
        }
      }
      return true;
    } catch (FileNotFoundException | NoSuchFileException removedMeanwhile) {
      return true;
    } catch (AccessDeniedException | AccessControlException someoneElses) {
      return false;
    }
  }
}
