package io.howdah.publish;

import io.howdah.json.Json;

/** What a run may take the place of, beyond its pipeline's results up to its own period. */
public enum Takeover {
  NOTHING,
  /** What the pipeline did not write. */
  FOREIGN,
  /** That, and a later period's result at a path with no date. */
  FOREIGN_AND_LATER;

  static Takeover in(Json record) {
    if (!record.flag("adopt")) {
      return NOTHING;
    }
    return record.flag("rewind") ? FOREIGN_AND_LATER : FOREIGN;
  }

  Json addTo(Json record) {
    return record.put("adopt", takesForeign()).put("rewind", this == FOREIGN_AND_LATER);
  }

  boolean takesForeign() {
    return this != NOTHING;
  }

  /** Whether the occupant stays because it is newer than the run's own result. */
  boolean yieldsTo(Occupant occupant, Identity writer) {
    return this != FOREIGN_AND_LATER && occupant.periodAfter(writer) != null;
  }
}
