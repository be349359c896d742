package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/** Which fields of an input are null. */
final class NullMarkers {
  private final byte[][] markers;
  private final boolean evenIfQuoted;

  /** A bit for each marker's length, which nearly every field fails at once. */
  private final long lengths;

  NullMarkers(ReadSettings settings) {
    List<String> given = settings.dialect().nullMarkers();
    markers =
        given.isEmpty()
            ? new byte[][] {{}}
            : given.stream().map(marker -> marker.getBytes(UTF_8)).toArray(byte[][]::new);
    evenIfQuoted = settings.quotedNulls();
    lengths =
        Arrays.stream(markers)
            .mapToLong(marker -> 1L << marker.length)
            .reduce(0, (all, bit) -> all | bit);
  }

  boolean isNull(Scanner row, int field) {
    return isNull(row.lines.bytes(), row.starts[field], row.length(field), row.isQuoted(field));
  }

  boolean isNull(byte[] bytes, int start, int length, boolean quoted) {
    return (lengths >>> length & 1) != 0
        && (evenIfQuoted || !quoted)
        && isMarker(bytes, start, length);
  }

  boolean isMarker(Scanner row, int field) {
    return isMarker(row.lines.bytes(), row.starts[field], row.length(field));
  }

  /** Compares a field as it is written, so an escaped marker is a value. */
  private boolean isMarker(byte[] bytes, int start, int length) {
    for (byte[] marker : markers) {
      if (length == marker.length && Search.startsWith(bytes, start, marker)) {
        return true;
      }
    }
    return false;
  }
}
