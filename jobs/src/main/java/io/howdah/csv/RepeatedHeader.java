package io.howdah.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.howdah.type.Column;
import io.howdah.type.Schema;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recognises a record that is the column names, in any order, as joining files leaves behind. */
final class RepeatedHeader {
  private static final int CASE_BIT = 0x20;

  private final Set<String> names = new HashSet<>();

  /** By a name's first byte, a bit for its length: nearly every row fails this at once. */
  private final long[] lengths = new long[256];

  private final BitSet blankCells = new BitSet();

  RepeatedHeader(List<String> columns) {
    for (int field = 0; field < columns.size(); field++) {
      String name = columns.get(field);
      blankCells.set(field, name.equals(Header.nameOfBlank(field)));
      byte[] bytes = name.getBytes(UTF_8);
      names.add(Column.fold(name));
      lengths[(bytes[0] | CASE_BIT) & 0xff] |= 1L << bytes.length;
    }
    // Where every column is so named, a row of nulls is no header.
    if (blankCells.cardinality() == columns.size()) {
      blankCells.clear();
    }
  }

  boolean mayBeName(byte first, int length) {
    return (lengths[(first | CASE_BIT) & 0xff] >>> length & 1) != 0;
  }

  boolean mayMatch(Scanner record, int field) {
    return mayBeName(record.lines.bytes()[record.starts[field]], record.length(field));
  }

  boolean matches(Scanner record) {
    if (names.isEmpty() || record.count < names.size() || record.count > Schema.MOST_COLUMNS) {
      return false;
    }
    // One value that equals the one name is as likely to be data, unless a file began there.
    if (names.size() == 1 && !record.hadByteOrderMark()) {
      return false;
    }
    for (int field = 0; field < names.size(); field++) {
      boolean blankName = record.length(field) == 0 && blankCells.get(field);
      if (!blankName && !mayMatch(record, field)) {
        return false;
      }
    }
    List<String> values = record.values();
    return names.equals(
        IntStream.range(0, names.size())
            .mapToObj(
                field ->
                    values.get(field).isEmpty() ? Header.nameOfBlank(field) : values.get(field))
            .map(Column::fold)
            .collect(Collectors.toSet()));
  }
}
