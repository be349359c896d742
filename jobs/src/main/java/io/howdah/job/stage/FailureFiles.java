package io.howdah.job.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.error.Causes;
import io.howdah.error.HowdahException;
import io.howdah.error.RunException;
import io.howdah.fs.SmallFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Oozie and YARN show a failure to every user, and its message may quote rows. So they get its
 * summary, and the name of a file with the whole that only the run's owner can read. That lies in
 * the owner's home, as staging may not exist yet, or be removed before anyone looks.
 */
public final class FailureFiles {
  private static final String FOLDER = ".howdah-failures";

  /** As long as Oozie remembers a workflow. */
  private static final Duration RETENTION = Duration.ofDays(30);

  /** It comes before the summary, since Oozie cuts a message short. */
  private static final String POINTER = "The cause is in a file that only its owner can read: ";

  private static final String SUMMARY = "\n  summary: ";
  private static final Pattern NOTICE =
      Pattern.compile(
          Pattern.quote(POINTER)
              + "(/(?!/).*?/"
              + Pattern.quote(FOLDER)
              + "/[0-9a-f-]{36})(?:"
              + SUMMARY
              + "(.*))?");

  private FailureFiles() {}

  /** Stores the failure, and gives one to throw in its place. That has no cause to be logged. */
  public static RunException conceal(Configuration configuration, Throwable failure) {
    HowdahException whole = Causes.explain(failure);
    String summary = whole.summary().isEmpty() ? "" : SUMMARY + whole.summary();
    try {
      Path file = store(FileSystem.get(configuration), StringUtils.stringifyException(whole));
      return new RunException(POINTER + file.toUri().getPath() + summary);
    } catch (IOException e) {
      return new RunException(
          "The cause may quote rows, and could not be stored where only its owner can read it."
              + summary
              + "\n"
              + Causes.describe(e));
    }
  }

  /**
   * The message and stack trace for which the diagnostics stand. Null if they name no file, or this
   * user cannot read it.
   */
  public static @Nullable String reveal(Configuration configuration, String diagnostics) {
    Matcher notice = NOTICE.matcher(diagnostics);
    try {
      return notice.find()
          ? SmallFiles.read(FileSystem.get(configuration), new Path(null, null, notice.group(1)))
          : null;
    } catch (IOException anothersOrExpired) {
      return null;
    }
  }

  /** Empty if the diagnostics have none. */
  public static String summaryIn(String diagnostics) {
    Matcher notice = NOTICE.matcher(diagnostics);
    return notice.find() && notice.group(2) != null ? notice.group(2) : "";
  }

  private static Path store(FileSystem fileSystem, String text) throws IOException {
    Path folder = new Path(fileSystem.getHomeDirectory(), FOLDER);
    Path file = new Path(folder, UUID.randomUUID().toString());
    fileSystem.mkdirs(folder, new FsPermission("700"));
    long expiry = System.currentTimeMillis() - RETENTION.toMillis();
    for (FileStatus earlier : SmallFiles.list(fileSystem, folder)) {
      if (earlier.getModificationTime() < expiry) {
        fileSystem.delete(earlier.getPath(), false);
      }
    }
    try (OutputStream out =
        fileSystem.createFile(file).permission(new FsPermission("600")).recursive().build()) {
      out.write(text.getBytes(UTF_8));
    }
    return file;
  }
}
