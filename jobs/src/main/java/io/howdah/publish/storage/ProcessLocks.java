package io.howdah.publish.storage;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** File locks as signs of life: the system drops them when their process ends, however it ends. */
final class ProcessLocks {
  /** By file name. Opening and closing a file to probe it would drop this process's own lock. */
  private static final Map<String, FileChannel> OWN = new HashMap<>();

  private ProcessLocks() {}

  static synchronized Closeable hold(Path file) throws IOException {
    String name = file.getFileName().toString();
    FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE);
    OWN.put(name, channel);
    try {
      channel.lock();
    } catch (IOException mountHasNoLocks) {
      Files.delete(file);
    }
    return () -> release(name);
  }

  static synchronized Optional<Boolean> held(Path file) throws IOException {
    if (OWN.containsKey(file.getFileName().toString())) {
      return Optional.of(true);
    }
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      return Optional.of(channel.tryLock() == null);
    } catch (NoSuchFileException neverHeld) {
      return Optional.empty();
    }
  }

  private static synchronized void release(String name) throws IOException {
    FileChannel channel = OWN.remove(name);
    if (channel != null) {
      channel.close();
    }
  }
}
