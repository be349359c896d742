package io.howdah.error;

/** The command or the pipeline is wrong: running it again unchanged cannot help. */
public final class PipelineException extends HowdahException {
  private static final long serialVersionUID = 1L;

  public PipelineException(String message) {
    super(message, null);
  }

  public PipelineException(Place place, String problem) {
    this(place.prefix(problem));
    summarize(place.toString());
  }

  @Override
  public int exitStatus() {
    return 2;
  }
}
