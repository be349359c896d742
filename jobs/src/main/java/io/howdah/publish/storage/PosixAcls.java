package io.howdah.publish.storage;

import static java.util.stream.Collectors.toList;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /**
   * Every Linux has tar, unlike getfacl. It reads no content for /dev/null, and exits with 1 if a
   * folder changes meanwhile.
   */
  private static final String DESCRIBE =
      "tar --acls --no-recursion --hard-dereference -Pcvvvf /dev/null -- \"$@\"; [ $? -le 1 ]";

  private static final Pattern LIST = Pattern.compile("\n  a: (.*)");

  private PosixAcls() {}

  /** The lists of those paths that have one, without the entries that the mode stands for. */
  static Map<java.nio.file.Path, List<String>> of(List<java.nio.file.Path> paths)
      throws IOException {
    Map<java.nio.file.Path, List<String>> lists = new HashMap<>();
    for (int from = 0; Shell.LINUX && from < paths.size(); from += MOST_ARGUMENTS) {
      List<java.nio.file.Path> listed =
          withLists(paths.subList(from, Math.min(paths.size(), from + MOST_ARGUMENTS)));
      if (!listed.isEmpty()) {
        String[] described = run(listed, "sh", "-c", DESCRIBE, "sh").split("\n(?! )", -1);
        for (int i = 0; i < listed.size(); i++) {
          lists.put(listed.get(i), entries(listed.get(i), described[i]));
        }
      }
    }
    return lists;
  }

  private static List<java.nio.file.Path> withLists(List<java.nio.file.Path> paths)
      throws IOException {
    String[] lines = run(paths, "ls", "-ldnqU", "--").split("\n", -1);
    return IntStream.range(0, paths.size())
        .filter(line -> lines[line].charAt(MARK) == '+')
        .mapToObj(paths::get)
        .collect(toList());
  }

  /** A list that tar cannot show, such as NFS's own kind, equals no other path's. */
  private static List<String> entries(java.nio.file.Path path, String description) {
    Matcher list = LIST.matcher(description);
    return list.find()
        ? Stream.of(list.group(1).split(",", -1))
            .filter(entry -> !entry.matches("(user|mask|other)::.*"))
            .collect(toList())
        : Collections.singletonList(path.toString());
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
