package io.howdah.publish;

import org.apache.hadoop.fs.Path;

/** A rename that is planned, from one folder to another. */
final class Move {
  /** Where its content lies now. */
  final Path content;

  final Path from;
  final Path to;

  Move(Path content, Path from, Path to) {
    this.content = content;
    this.from = from;
    this.to = to;
  }
}
