package io.howdah.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with DuckDB as the other party, and two files to use. */
abstract class WithDuckDb {
  /** Dictionaries, plain pages and nulls. */
  static final String MIXED =
      """
      select i, 'kind ' || i % 7 as kind, if(i % 5 = 0, null, 'né ' || i * 7919) as name,
        if(i % 3 = 0, null, i / 7)::double as ratio, (i / 3)::float as third, i % 2 = 0 as even,
        ((i - 5000) * 1.25)::decimal(12, 2) as price, (i * -1234567.891)::decimal(38, 10) as wide,
        date '1960-01-01' + i::int as born, timestamp '1969-12-31' + to_microseconds(i * 99991234) as seen,
        null::int as nothing, if(i % 11 < 3, null, i % 300) as few, if(i % 13 = 0, null, i % 3 = 0) as maybe
      from range(10000) t(i)""";

  static final int SMALL_GROUP_BYTES = 128 << 10;

  static DuckDb duck;
  File in;
  File out;

  @BeforeAll
  static void connect() throws SQLException {
    duck = new DuckDb();
  }

  @AfterAll
  static void disconnect() throws SQLException {
    duck.close();
  }

  @BeforeEach
  void useFolder(@TempDir File root) {
    in = new File(root, "in.parquet");
    out = new File(root, "out.parquet");
  }

  /** Copies {@link #in} to {@link #out}, and has DuckDB compare them. */
  void assertCopyIsEqual(String compression, int groupBytes) throws IOException, SQLException {
    Contents.of(in).copyTo(out, compression, groupBytes);
    assertThat(duck.types(out)).isEqualTo(duck.types(in));
    assertThat(duck.difference(in, out)).isEmpty();
    assertThat(Contents.of(out).types()).isEqualTo(Contents.of(in).types());
    assertThat(Contents.of(out).rows()).isEqualTo(Contents.of(in).rows());
  }

  /** The first column of a query, in which FILE stands for a file. */
  static List<String> ask(String query, File file) throws SQLException {
    return duck.rows(query.replace("FILE", "'" + file + "'")).stream()
        .map(row -> row.get(0))
        .toList();
  }
}
