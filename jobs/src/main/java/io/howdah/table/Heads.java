package io.howdah.table;

import io.howdah.error.HowdahException;
import io.howdah.error.RunException;
import io.howdah.format.FileHead;
import io.howdah.format.ListedFile;
import io.howdah.fs.HadoopPaths;
import io.howdah.pipeline.Input;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;

/** Reads the heads of many files: several at once where each costs a round trip. */
final class Heads {
  private static final int REMOTE_THREADS = 8;

  /** How many heads may wait in memory; one can name 10,000 columns. */
  private static final int MOST_PENDING = 4 * REMOTE_THREADS;

  private Heads() {}

  /** Gives the heads in the files' order, so that the first fault is always the same one. */
  static void read(
      Configuration configuration,
      Input input,
      List<ListedFile> files,
      BiConsumer<ListedFile, FileHead> receiver)
      throws IOException {
    if (files.stream().allMatch(file -> HadoopPaths.isLocal(file.path()))) {
      for (ListedFile file : files) {
        receiver.accept(file, head(configuration, input, file));
      }
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(REMOTE_THREADS);
    try {
      Deque<Future<FileHead>> pending = new ArrayDeque<>();
      Iterator<ListedFile> unasked = files.iterator();
      for (ListedFile file : files) {
        while (pending.size() < MOST_PENDING && unasked.hasNext()) {
          ListedFile ahead = unasked.next();
          pending.add(pool.submit(() -> head(configuration, input, ahead)));
        }
        receiver.accept(file, await(pending.remove()));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private static FileHead head(Configuration configuration, Input input, ListedFile file) {

    try {
      file.requireWhole(configuration);
      return Formats.readHead(configuration, input, file);
    } catch (IOException e) {
      throw new RunException(
          "input "
              + input.name()
              + ": cannot read "
              + HadoopPaths.shown(file.path())
              + ": "
              + e.getMessage()
              + "\n  fix: restore the file, or leave it out of path: in the input",
          e);
    }
  }

  private static FileHead await(Future<FileHead> head) throws IOException {
    try {
      return head.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while reading the heads of files");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof HowdahException) {
        throw (HowdahException) e.getCause();
      }
      throw new IOException(e.getCause());
    }
  }
}
