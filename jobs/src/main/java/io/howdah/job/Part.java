package io.howdah.job;

import io.howdah.json.Json;
import io.howdah.operator.Feed;
import io.howdah.table.DataFile;
import io.howdah.table.Slice;

/** A slice of one of the tables that a stage reads. */
final class Part {
  final Feed feed;

  /** The table's position in its side's union. */
  final int position;

  final Slice slice;

  Part(Feed feed, int position, Slice slice) {
    this.feed = feed;
    this.position = position;
    this.slice = slice;
  }

  static Part fromJson(Json json) {
    Slice slice =
        new Slice(DataFile.fromJson(json.object("file")), json.number("start"), json.number("end"));
    return new Part(Feed.valueOf(json.text("feed")), (int) json.number("position"), slice);
  }

  Json toJson() {
    return new Json()
        .put("feed", feed.name())
        .put("position", position)
        .put("file", slice.file().toJson())
        .put("start", slice.start())
        .put("end", slice.end());
  }

  Part range(long start, long end) {
    return new Part(feed, position, new Slice(slice.file(), start, end));
  }
}
