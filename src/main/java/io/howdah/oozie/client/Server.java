package io.howdah.oozie.client;

import static java.util.stream.Collectors.joining;

import io.howdah.error.Causes;
import io.howdah.error.RunException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Gives each call to a server a deadline, which neither Oozie's client nor Hadoop's does. */
public final class Server {
  /** A server that has answered once is only busy, so it gets this many times as long. */
  static final int PATIENCE = 6;

  private final String name;
  private final String setting;
  private final Duration deadline;
  private volatile boolean answered;

  /**
   * @param name as in {@code HDFS at hdfs://host:8020}
   * @param setting where its address comes from
   */
  public Server(String name, String setting, Duration deadline) {
    this.name = name;
    this.setting = setting;
    this.deadline = deadline;
  }

  /** What a call throws is wrapped in an {@link ExecutionException}, unless the network failed. */
  <T> T call(Callable<T> call) throws ExecutionException {
    Duration allowed = answered ? deadline.multipliedBy(PATIENCE) : deadline;
    FutureTask<T> task = new FutureTask<>(call);
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    thread.start();
    try {
      T result = task.get(allowed.toMillis(), TimeUnit.MILLISECONDS);
      answered = true;
      return result;
    } catch (ExecutionException e) {
      if (UnreachableException.networkFailureIn(e).isPresent()) {
        throw unreachable(e);
      }
      throw e;
    } catch (TimeoutException e) {
      task.cancel(true);
      throw unreachable("no answer in " + allowed.toSeconds() + " s", e)
          .adding("fix: if it is only slow, add -D " + ClusterSettings.DEADLINE + "=60s");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RunException("Interrupted while waiting for " + name + ".", e);
    }
  }

  /** For a first call, which only a server that is absent or denies the user can fail. */
  <T> T greet(Callable<T> call) {
    try {
      return call(call);
    } catch (ExecutionException e) {
      throw unreachable(e);
    }
  }

  UnreachableException unreachable(Throwable failure) {
    String all =
        UnreachableException.causesOf(failure).map(Throwable::toString).collect(joining("\n"));
    String reason = String.valueOf(Causes.explain(failure).getMessage());
    if (UnreachableException.tlsFailureIn(failure).isPresent()) {
      return new UnreachableException(
          "Cannot make a secure connection to "
              + name
              + ": "
              + reason
              + "\n  fix: name a trust store that holds its certificate authority,"
              + " with HOWDAH_OPTS=-Djavax.net.ssl.trustStore=FILE",
          failure);
    }
    if (all.matches("(?s).*(GSSException|LoginException|AuthenticationException|KERBEROS).*")) {
      return new UnreachableException(
          name
              + " did not let this user in: "
              + reason
              + "\n  fix: get a Kerberos ticket with kinit",
          failure);
    }
    return unreachable(reason, failure);
  }

  private UnreachableException unreachable(String reason, Throwable cause) {
    return new UnreachableException(
        "Cannot reach "
            + name
            + ": "
            + reason
            + "\n  fix: check that it runs, and check "
            + setting,
        cause);
  }
}
