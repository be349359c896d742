package io.howdah.publish;

import static io.howdah.publish.Locations.child;

import io.howdah.error.Hints;
import io.howdah.error.RunException;
import io.howdah.publish.Storage.Kind;
import io.howdah.table.Manifest;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What lies at an output's path, and whether a pipeline may replace it. */
final class Occupant {
  static final String SUCCESS = "_SUCCESS";

  /** File browsers leave these wherever they look. */
  private static final List<String> CLUTTER =
      Arrays.asList(".DS_Store", "Thumbs.db", "desktop.ini");

  /** A checksum or resource fork that a copy leaves beside the file that it names. */
  private static final Pattern COMPANION = Pattern.compile("\\.(.+)\\.crc|\\._(.+)");

  enum Standing {
    /** Nothing, or a folder with no entry at all. */
    VACANT,
    /** The pipeline's own result, or mere clutter. */
    REPLACEABLE,
    /** The pipeline's own result, with something that it did not write. */
    ALTERED,
    FOREIGN
  }

  final Standing standing;

  /** Why it may not be replaced, as the rest of a sentence about the path. */
  final String objection;

  /** Present when the pipeline wrote the folder. */
  final @Nullable Manifest manifest;

  private Occupant(Standing standing, String objection, @Nullable Manifest manifest) {
    this.standing = standing;
    this.objection = objection;
    this.manifest = manifest;
  }

  /** Looks again if the folder was swapped meanwhile, so as never to judge a mix of two. */
  static Occupant of(Storage storage, Path path, Identity writer, boolean dated)
      throws IOException {
    for (Tries tries = new Tries("read", path); ; tries.next()) {
      Kind kind = storage.kind(path);
      if (kind != Kind.FOLDER) {
        return kind == Kind.ABSENT ? vacant() : foreign("is a file, and an output is a folder");
      }
      Path file = child(path, Manifest.FILE_NAME);
      String text = storage.kind(file) == Kind.FILE ? storage.read(file) : null;
      Map<String, Kind> entries = storage.list(path);
      if (text == null && entries.get(Manifest.FILE_NAME) != Kind.FILE) {
        if (!entries.containsValue(Kind.ABSENT)) {
          return unclaimed(entries.keySet());
        }
      } else if (text != null) {
        Occupant occupant = claimed(storage, path, text, writer, dated);
        if (text.equals(storage.read(file))) {
          return occupant;
        }
      }
    }
  }

  /** Whether removing it loses nothing but an earlier result of the pipeline. */
  boolean expendable() {
    return standing == Standing.VACANT || standing == Standing.REPLACEABLE;
  }

  static boolean isClutter(String name) {
    return CLUTTER.contains(name);
  }

  private static Occupant unclaimed(Set<String> names) {
    for (String name : names) {
      if (!isClutter(name)) {
        return foreign("holds " + Hints.quote(name) + ", and Howdah did not write this folder");
      }
    }
    return names.isEmpty() ? vacant() : new Occupant(Standing.REPLACEABLE, "", null);
  }

  private static Occupant claimed(
      Storage storage, Path folder, String text, Identity writer, boolean dated)
      throws IOException {
    try {
      Manifest manifest = Manifest.parse(text, child(folder, Manifest.FILE_NAME));
      if (!manifest.pipeline().equals(writer.pipeline)) {
        return foreign("was written by another pipeline, " + Hints.quote(manifest.pipeline()));
      }
      if (dated && !Objects.equals(manifest.period(), writer.period)) {
        String period = manifest.period();
        return foreign(
            "was written for " + (period == null ? "no period" : "period " + Hints.quote(period)));
      }
      String stray = firstStray(storage, folder, "", ownNames(manifest));
      return stray == null
          ? new Occupant(Standing.REPLACEABLE, "", manifest)
          : new Occupant(
              Standing.ALTERED,
              "holds " + Hints.quote(stray) + ", which this pipeline did not write",
              manifest);
    } catch (RunException | IllegalArgumentException unreadable) {
      return foreign("has a " + Manifest.FILE_NAME + " that is damaged or from a newer Howdah");
    }
  }

  /** The manifest's files, and their folders with a last slash. */
  private static Set<String> ownNames(Manifest manifest) {
    Set<String> own = new HashSet<>(Arrays.asList(Manifest.FILE_NAME, SUCCESS));
    for (String file : manifest.files()) {
      own.add(file);
      for (int slash = file.indexOf('/'); slash >= 0; slash = file.indexOf('/', slash + 1)) {
        own.add(file.substring(0, slash + 1));
      }
    }
    return own;
  }

  private static @Nullable String firstStray(
      Storage storage, Path folder, String prefix, Set<String> own) throws IOException {
    for (Map.Entry<String, Kind> entry : storage.list(child(folder, prefix)).entrySet()) {
      String name = prefix + entry.getKey();
      if (entry.getValue() == Kind.FOLDER) {
        String stray =
            own.contains(name + "/") ? firstStray(storage, folder, name + "/", own) : name;
        if (stray != null) {
          return stray;
        }
      } else if (!own.contains(name) && !isHarmless(prefix, entry.getKey(), own)) {
        return name;
      }
    }
    return null;
  }

  private static boolean isHarmless(String prefix, String name, Set<String> own) {
    Matcher companion = COMPANION.matcher(name);
    return isClutter(name)
        || (companion.matches() && own.contains(prefix + companion.replaceFirst("$1$2")));
  }

  private static Occupant vacant() {
    return new Occupant(Standing.VACANT, "", null);
  }

  private static Occupant foreign(String objection) {
    return new Occupant(Standing.FOREIGN, objection, null);
  }
}
