package io.howdah.run;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.hadoop.fs.FileUtil;

/**
 * A private temporary folder that does not outlast its process for long, even after {@code kill
 * -9}: it holds a lock, and a later run removes any such folder whose lock is free.
 */
final class ScratchFolder implements Closeable {
  private static final String PREFIX = "howdah-scratch-";
  private static final String LOCK = "in-use.lock";

  /** Closing any channel to a file frees the whole process's lock, so a process skips its own. */
  private static final String OWN_PREFIX = PREFIX + Long.toHexString(System.nanoTime()) + "-";

  private final Path folder;
  private final FileChannel lock;

  ScratchFolder() throws IOException {
    folder = Files.createTempDirectory(OWN_PREFIX);
    Path unnamed = folder.resolve(LOCK + ".new");
    lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(unnamed, folder.resolve(LOCK));
    sweep();
  }

  File file() {
    return folder.toFile();
  }

  @Override
  public void close() throws IOException {
    FileUtil.fullyDelete(file());
    lock.close();
  }

  private void sweep() throws IOException {
    try (DirectoryStream<Path> others =
        Files.newDirectoryStream(folder.getParent(), PREFIX + "*")) {
      for (Path other : others) {
        if (!other.toFile().getName().startsWith(OWN_PREFIX) && isAbandoned(other)) {
          FileUtil.fullyDelete(other.toFile());
        }
      }
    }
  }

  private boolean isAbandoned(Path other) {
    try {
      return Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder))
          && isFree(other.resolve(LOCK));
    } catch (IOException halfMadeOrGone) {
      return false;
    }
  }

  private static boolean isFree(Path lockFile) throws IOException {
    try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.WRITE)) {
      return channel.tryLock() != null;
    }
  }
}
