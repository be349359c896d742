package io.howdah.publish;

import static io.howdah.publish.storage.Locations.child;

import io.howdah.json.Json;
import io.howdah.publish.storage.Storage;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One opening of a run's staging folder. A fresh rerun keeps the run's id and is a new attempt. A
 * staging folder that tasks recreate after a sweep has no attempt, and so can never be published.
 */
final class Attempt {
  private static final String FILE_NAME = "owner.json";

  private final Path staging;
  private final Json json;

  private Attempt(Path staging, Json json) {
    this.staging = staging;
    this.json = json;
  }

  /** Describes an attempt that is about to be put together in the given folder. */
  static Attempt starting(Path folder, String token, Identity owner, List<String> outputs) {
    Json json = owner.toJson().put("attempt", token).put("outputs", outputs);
    return new Attempt(folder, json.put("opened", System.currentTimeMillis()));
  }

  /** Null when the folder is absent or is nobody's. */
  static @Nullable Attempt in(Storage storage, Path staging) throws IOException {
    String text = storage.read(child(staging, FILE_NAME));
    if (text == null) {
      return null;
    }
    Json json = Json.parse(text);
    boolean ours = json.has("attempt") && staging.getName().equals(json.textOrNull("run"));
    return ours ? new Attempt(staging, json) : null;
  }

  void create(Storage storage) throws IOException {
    storage.makeFolder(staging);
    // The old output's permissions may be all that keeps these rows from other users.
    storage.makePrivate(staging);
    storage.makeFolder(envelope());
    storage.makeFolder(record());
    storage.write(child(staging, FILE_NAME), json.pretty() + "\n");
  }

  String token() {
    return json.text("attempt");
  }

  long opened() {
    return json.number("opened");
  }

  /** Leaves staging at the commit point. */
  Path envelope() {
    return child(staging, token() + ".commit");
  }

  Path record() {
    return child(envelope(), token());
  }

  Path lock() {
    return child(staging, token() + ".lock");
  }

  /** Whether it began later than the other, to write the same outputs for the same period. */
  boolean supersedes(Attempt other) {
    Identity mine = Identity.from(json);
    Identity theirs = Identity.from(other.json);
    List<String> theirOutputs = other.json.texts("outputs");
    return opened() > other.opened()
        && mine.pipeline.equals(theirs.pipeline)
        && Objects.equals(mine.period, theirs.period)
        && !theirOutputs.isEmpty()
        && json.texts("outputs").containsAll(theirOutputs);
  }
}
