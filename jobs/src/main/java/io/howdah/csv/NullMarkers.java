package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** Which fields of an input are null. */
final class NullMarkers {
  private final byte[][] markers;
  private final boolean evenIfQuoted;

  NullMarkers(ReadSettings settings) {
    List<String> given = settings.dialect().nullMarkers();
    markers =
        given.isEmpty()
            ? new byte[][] {{}}
            : given.stream().map(marker -> marker.getBytes(UTF_8)).toArray(byte[][]::new);
    evenIfQuoted = settings.quotedNulls();
  }

  /** Whether the empty fields are the nulls, quoted or not. */
  boolean areEmptyFields() {
    return evenIfQuoted && markers.length == 1 && markers[0].length == 0;
  }

  boolean isNull(Scanner row, int field) {
    return isMarker(row, field) && (evenIfQuoted || !row.isQuoted(field));
  }

  /** Compares the field as it is written, so an escaped marker is a value. */
  boolean isMarker(Scanner row, int field) {
    for (byte[] marker : markers) {
      if (row.length(field) == marker.length
          && Search.startsWith(row.lines.bytes(), row.starts[field], marker)) {
        return true;
      }
    }
    return false;
  }
}
