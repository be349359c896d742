package io.howdah.block;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** What a task may use while it works: so much memory, and a folder for what does not fit. */
public final class Scratch implements Closeable {
  private final long memory;
  private final File folder;
  private final boolean encrypted;
  private final Runnable progress;
  private final Set<Closeable> files;
  private final AtomicInteger created;

  /**
   * The folder is created only if something spills.
   *
   * @param memory the bytes of entries that may be held at once
   * @param progress tells whoever watches the task that it is alive
   */
  public Scratch(long memory, File folder, boolean encrypted, Runnable progress) {
    this(memory, folder, encrypted, progress, new HashSet<>(), new AtomicInteger());
  }

  private Scratch(
      long memory,
      File folder,
      boolean encrypted,
      Runnable progress,
      Set<Closeable> files,
      AtomicInteger created) {
    this.files = files;
    this.created = created;
    this.encrypted = encrypted;
    this.memory = memory;
    this.folder = folder;
    this.progress = progress;
  }

  /** The same folder with another limit on memory. Only this one has to be closed. */
  public Scratch within(long bytes) {
    return new Scratch(bytes, folder, encrypted, progress, files, created);
  }

  public long memory() {
    return memory;
  }

  public void progress() {
    progress.run();
  }

  File newPath() throws IOException {
    Files.createDirectories(folder.toPath());
    return new File(folder, "spill-" + created.getAndIncrement());
  }

  SpillCipher newCipher() throws IOException {
    return encrypted ? SpillCipher.withNewKey() : SpillCipher.NONE;
  }

  void closeAtEnd(Closeable file) {
    files.add(file);
  }

  void forget(Closeable file) {
    files.remove(file);
  }

  @Override
  public void close() throws IOException {
    for (Closeable file : new ArrayList<>(files)) {
      file.close();
    }
    Files.deleteIfExists(folder.toPath());
  }
}
