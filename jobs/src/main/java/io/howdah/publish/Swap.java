package io.howdah.publish;

import static io.howdah.publish.Locations.child;

import io.howdah.publish.Occupant.Standing;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.fs.Path;

/**
 * The exchange of one output, as part of a {@link CommitRecord}. Any number of actors may run it,
 * at any time: the old folder leaves by a move to a slot in the record, and the new one arrives
 * only once that slot is full. So nobody can move the new one, or a later one, out by mistake.
 */
final class Swap {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final int LONGEST_BACKUP_STEM = 50;

  private final WorkFolder work;
  private final Storage storage;
  private final Identity writer;
  private final Path target;
  private final boolean dated;
  private final Path incoming;
  private final Path slot;

  /** Fills the slot when there is no old folder. */
  private final Path filler;

  Swap(WorkFolder work, Identity writer, Path record, int index, Path target, boolean dated) {
    this.work = work;
    this.storage = work.storage;
    this.writer = writer;
    this.target = target;
    this.dated = dated;
    incoming = child(record, "new-" + index);
    slot = child(record, "old-" + index);
    filler = child(record, "none-" + index);
  }

  /** Takes the staged folder into the record, and does all that needs space ahead of the commit. */
  void load(Path staged) throws IOException {
    storage.makeFolder(filler);
    storage.makeFolder(child(filler, "filler"));
    storage.makeFolders(target.getParent());
    if (!storage.move(staged, incoming) && !storage.exists(incoming)) {
      throw new FileNotFoundException(Locations.shown(staged) + " is gone");
    }
  }

  /** Leaves the path alone if someone else has taken it since the last check. */
  void run(boolean adopt) throws IOException {
    for (Tries tries = new Tries("replace", target); storage.exists(incoming); tries.next()) {
      if (storage.exists(slot)) {
        clearTheWay();
        if (storage.move(incoming, target) || occupant(target).standing != Standing.VACANT) {
          return;
        }
      } else {
        Standing standing = occupant(target).standing;
        if (standing == Standing.FOREIGN && !adopt) {
          return;
        }
        storage.move(standing == Standing.VACANT ? filler : target, slot);
      }
    }
  }

  /** After a crash, someone may have made the missing folder anew, or removed its parent. */
  private void clearTheWay() throws IOException {
    Set<String> names = storage.list(target).keySet();
    if (names.stream().allMatch(Occupant::isClutter)) {
      for (String name : names) {
        storage.removeTree(child(target, name));
      }
      storage.removeIfEmpty(target);
    }
    storage.makeFolders(target.getParent());
  }

  /**
   * Once the record is retired, moves what the slot holds to a backup beside the output, unless it
   * is the pipeline's own earlier result and was indeed replaced.
   */
  void rescueDisplaced() throws IOException {
    boolean displaced = storage.exists(filler) && storage.exists(slot);
    if (displaced && (storage.exists(incoming) || !occupant(slot).expendable())) {
      for (Tries tries = new Tries("back up", target); storage.exists(slot); tries.next()) {
        storage.makeFolders(target.getParent());
        Path backup = newBackup();
        if (storage.move(slot, backup)) {
          work.backups.add(backup);
        }
      }
    }
  }

  /** Hidden from readers of the parent folder, to whom it would otherwise be more rows. */
  private Path newBackup() {
    String name = target.getName();
    int kept = Math.min(name.codePointCount(0, name.length()), LONGEST_BACKUP_STEM);
    String stem = name.substring(0, name.offsetByCodePoints(0, kept));
    String unique = STAMP.format(Instant.now()) + "-" + WorkFolder.newToken().substring(0, 8);
    return child(target.getParent(), "_" + stem + ".backup-" + unique);
  }

  private Occupant occupant(Path path) throws IOException {
    return Occupant.of(storage, path, writer, dated);
  }
}
