package io.howdah.publish.storage;

import org.apache.hadoop.fs.Path;

/** A rename that is planned, from one folder to another. */
public final class Move {
  /** Where its content lies now. */
  final Path content;

  final Path from;
  final Path to;

  public Move(Path content, Path from, Path to) {
    this.content = content;
    this.from = from;
    this.to = to;
  }
}
