package io.howdah.cli;

import io.howdah.command.Command;

/** A command with the words that {@code --help} shows for it. */
abstract class DescribedCommand implements Command {
  private final String name;
  private final String summary;
  private final String operands;
  private final String example;

  DescribedCommand(String name, String summary, String operands, String example) {
    this.name = name;
    this.summary = summary;
    this.operands = operands;
    this.example = example;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String summary() {
    return summary;
  }

  @Override
  public final String operands() {
    return operands;
  }

  @Override
  public final String example() {
    return example;
  }
}
