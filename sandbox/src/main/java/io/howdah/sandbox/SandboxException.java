package io.howdah.sandbox;

/** A failure whose message is all that the user needs. */
final class SandboxException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int exitCode;

  private SandboxException(int exitCode, String cause, String fix) {
    super(cause + "\n  fix: " + fix);
    this.exitCode = exitCode;
  }

  static SandboxException failed(String cause, String fix) {
    return new SandboxException(1, cause, fix);
  }

  static SandboxException wrongUsage(String cause, String fix) {
    return new SandboxException(2, cause, fix);
  }

  static SandboxException unreachable(String cause, String fix) {
    return new SandboxException(3, cause, fix);
  }

  int exitCode() {
    return exitCode;
  }
}
