package io.howdah.oozie.client;

import io.howdah.error.HowdahException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** A server of the cluster does not answer, or does not let this user in. */
public final class UnreachableException extends HowdahException {
  private static final long serialVersionUID = 1L;

  UnreachableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** The failure in the network among an exception's causes, if there is one. */
  static Optional<Throwable> networkFailureIn(Throwable failure) {
    return causesOf(failure)
        .filter(
            cause ->
                cause instanceof SocketException
                    || cause instanceof SocketTimeoutException
                    || cause instanceof UnknownHostException)
        .findFirst();
  }

  /** The failure of TLS among an exception's causes, if there is one. */
  static Optional<Throwable> tlsFailureIn(Throwable failure) {
    return causesOf(failure).filter(SSLException.class::isInstance).findFirst();
  }

  static Stream<Throwable> causesOf(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
  }

  /** The same failure, with a line on what it means for the command. */
  public UnreachableException adding(String line) {
    return new UnreachableException(getMessage() + "\n  " + line, this);
  }

  @Override
  public int exitStatus() {
    return 3;
  }
}
