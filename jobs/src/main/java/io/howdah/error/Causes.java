package io.howdah.error;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a failure that Howdah did not word itself into a message with a cause and a fix. */
public final class Causes {
  private static final Pattern DISK_FULL =
      Pattern.compile(
          "No space left|Disk quota exceeded|any valid local directory|No space available");
  private static final Pattern HDFS_FULL =
      Pattern.compile("quota .*is exceeded|could only be (written|replicated) to");

  /** Hadoop's words where it knows no client for a scheme, and where it knows one but lacks it. */
  private static final Pattern NO_CLIENT =
      Pattern.compile("No FileSystem for scheme|Class \\S+FileSystem not found");

  private Causes() {}

  public static HowdahException explain(Throwable failure) {
    Throwable telling = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof HowdahException) {
        return (HowdahException) cause;
      }
      // The deepest says most, but what lies below these no longer names the file.
      if (!(telling instanceof FileSystemException || telling instanceof FileNotFoundException)) {
        telling = cause;
      }
    }
    RunException explained = new RunException(describe(telling), failure);
    // Only the system's own failures are known to quote no row.
    boolean ofTheSystem = telling instanceof IOException || telling instanceof OutOfMemoryError;
    String known = ofTheSystem ? recognize(telling) : null;
    return explained.at(known == null ? telling.getClass().getSimpleName() : known);
  }

  public static boolean isOutOfMemory(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof OutOfMemoryError || (cause != null && isOutOfMemory(cause));
  }

  /** What went wrong, and where it is known how, a line with the fix. */
  public static String describe(Throwable cause) {
    String known = recognize(cause);
    return known != null ? known : headline(cause) + " (" + cause.getClass().getSimpleName() + ")";
  }

  private static String headline(Throwable cause) {
    return String.valueOf(cause.getMessage()).split("\\R\\tat ", 2)[0];
  }

  private static @Nullable String recognize(Throwable cause) {
    String text = headline(cause);
    if (cause instanceof OutOfMemoryError) {
      return "Out of memory.\n  fix: raise the heap with HOWDAH_OPTS=-Xmx4g, or on a cluster with"
          + " -D mapreduce.map.memory.mb=4096 -D mapreduce.map.java.opts=-Xmx3g, and the same for reduce";
    }
    if (NO_CLIENT.matcher(text).find()) {
      return "There is no client for a path's file system: "
          + text
          + "\n  fix: put the jars of the site's client on HADOOP_CLASSPATH, such as hadoop-aws and the"
          + " AWS SDK for s3a, or ozone-filesystem-hadoop3 for ofs"
          + "\n  fix: under Oozie, the cluster's own class path must have them too";
    }
    if (text.contains("Secure IO is not possible")) {
      return "Under Kerberos, a shuffle on this machine needs Hadoop's native library."
          + "\n  fix: run it on the cluster, with howdah submit"
          + "\n  fix: or set HOWDAH_OPTS=-Djava.library.path=$HADOOP_HOME/lib/native";
    }
    if (cause instanceof NoClassDefFoundError || cause instanceof ClassNotFoundException) {
      return "The class "
          + text
          + " is missing.\n  fix: if a file system's client needs it, put its jar on HADOOP_CLASSPATH too";
    }
    if (cause instanceof InternalError && text.contains("unsafe memory access")) {
      return "A file was cut short while it was being read, or its disk failed."
          + "\n  fix: run again once nothing writes to the inputs";
    }
    if (DISK_FULL.matcher(text).find()) {
      return "The disk is full: " + text + diskFix(cause);
    }
    if (HDFS_FULL.matcher(text).find()) {
      return text + "\n  fix: free space in HDFS, or have the quota raised, and run again";
    }
    if (cause instanceof AccessDeniedException || text.contains("Permission denied")) {
      return "Access is denied: " + text + "\n  fix: get permission there, or use another path";
    }
    if (cause instanceof FileNotFoundException || cause instanceof NoSuchFileException) {
      return "A file is missing: " + text + "\n  fix: if it was removed during the run, run again";
    }
    return null;
  }

  private static String diskFix(Throwable cause) {
    String temporary = System.getProperty("java.io.tmpdir");
    String file =
        cause instanceof FileSystemException ? ((FileSystemException) cause).getFile() : null;
    return file != null && !file.contains("howdah-scratch-")
        ? "\n  fix: free space there, and run again"
        : "\n  fix: free space in "
            + temporary
            + ", or name another folder with HOWDAH_OPTS=-Djava.io.tmpdir=DIR";
  }
}
