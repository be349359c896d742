package io.howdah.publish.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.util.Shell;

/**
 * Access control lists on Linux's local disks, which Java can neither see nor set. Copying only the
 * mode would turn a list's mask into rights for the whole group.
 */
final class PosixAcls {
  private static final int MOST_ARGUMENTS = 500;
  private static final int MARK = "drwxrwxrwx".length();

  /** Unlike cp, tar can leave a folder's content out. */
  private static final String COPY_FOLDER =
      "tar --acls --no-recursion -C \"$1\" -cf - . | tar --acls --no-same-owner -C \"$2\" -xmpf -";

  private PosixAcls() {}

  /** Which of the paths have a list, by position. */
  static BitSet present(List<java.nio.file.Path> paths) throws IOException {
    BitSet present = new BitSet();
    for (int from = 0; Shell.LINUX && from < paths.size(); from += MOST_ARGUMENTS) {
      List<java.nio.file.Path> some =
          paths.subList(from, Math.min(paths.size(), from + MOST_ARGUMENTS));
      String[] lines = run(some, "ls", "-ldnqU", "--").split("\n", -1);
      for (int line = 0; line < some.size(); line++) {
        present.set(from + line, lines[line].charAt(MARK) == '+');
      }
    }
    return present;
  }

  /** Gives the path the model's list, or none if that has none. */
  static void copy(java.nio.file.Path model, java.nio.file.Path path) throws IOException {
    List<java.nio.file.Path> both = Arrays.asList(model, path);
    if (Files.isDirectory(model)) {
      run(both, "sh", "-c", COPY_FOLDER, "sh");
    } else {
      run(both, "cp", "--attributes-only", "--preserve=mode", "--");
    }
  }

  private static String run(List<java.nio.file.Path> paths, String... words) throws IOException {
    List<String> command = new ArrayList<>(Arrays.asList(words));
    paths.forEach(path -> command.add(path.toString()));
    try {
      return Shell.execCommand(
          Collections.singletonMap("LC_ALL", "C"), command.toArray(new String[0]));
    } catch (Shell.ExitCodeException e) {
      String reason = String.valueOf(e.getMessage());
      throw reason.contains("No such file") ? new FileNotFoundException(reason) : e;
    }
  }
}
