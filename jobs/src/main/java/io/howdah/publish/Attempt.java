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
  private final Identity owner;
  private final String token;
  private final List<String> outputs;
  private final long opened;

  private Attempt(Path staging, Identity owner, String token, List<String> outputs, long opened) {
    this.staging = staging;
    this.owner = owner;
    this.token = token;
    this.outputs = outputs;
    this.opened = opened;
  }

  /** Describes an attempt that is about to be put together in the given folder. */
  static Attempt starting(Path folder, String token, Identity owner, List<String> outputs) {
    return new Attempt(folder, owner, token, outputs, System.currentTimeMillis());
  }

  /** Null when the folder is absent or is nobody's. */
  static @Nullable Attempt in(Storage storage, Path staging) throws IOException {
    String text = storage.read(child(staging, FILE_NAME));
    if (text == null) {
      return null;
    }
    Json json = Json.parse(text);
    if (!json.has("attempt") || !staging.getName().equals(json.textOrNull("run"))) {
      return null;
    }
    return new Attempt(
        staging,
        Identity.from(json),
        json.text("attempt"),
        json.texts("outputs"),
        json.number("opened"));
  }

  private String text() {
    Json json = owner.toJson().put("attempt", token).put("outputs", outputs).put("opened", opened);
    return json.pretty() + "\n";
  }

  void create(Storage storage) throws IOException {
    storage.makeFolder(staging);
    // The old output's permissions may be all that keeps these rows from other users.
    storage.makePrivate(staging);
    storage.makeFolder(envelope());
    storage.makeFolder(record());
    storage.write(child(staging, FILE_NAME), text());
  }

  /** Leaves staging at the commit point. */
  Path envelope() {
    return child(staging, token + ".commit");
  }

  Path record() {
    return child(envelope(), token);
  }

  Path lock() {
    return child(staging, token + ".lock");
  }

  /** Whether it began later than the other, to write the same outputs for the same period. */
  boolean supersedes(Attempt other) {
    return opened > other.opened
        && owner.pipeline.equals(other.owner.pipeline)
        && Objects.equals(owner.period, other.owner.period)
        && !other.outputs.isEmpty()
        && outputs.containsAll(other.outputs);
  }
}
