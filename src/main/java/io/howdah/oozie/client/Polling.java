package io.howdah.oozie.client;

import java.time.Duration;
import java.time.Instant;

/** How often the server is asked about something that is under way. */
public final class Polling {
  public static final Duration SHORTEST_PAUSE = Duration.ofMillis(400);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

  private Polling() {}

  /** The longer something has taken, the longer the pause. */
  public static void pause(Instant waitingSince) throws InterruptedException {
    long share = Duration.between(waitingSince, Instant.now()).toMillis() / 50;
    Thread.sleep(Math.min(Math.max(share, SHORTEST_PAUSE.toMillis()), LONGEST_PAUSE.toMillis()));
  }
}
