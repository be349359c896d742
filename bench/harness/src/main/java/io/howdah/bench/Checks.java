package io.howdah.bench;

import io.howdah.bench.data.DataSet;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Examines rows with a DuckDB of the harness's own, which is closed while anything is timed. */
final class Checks {
  /** The count and the sum of the rows' hashes: the same for the same rows in any order. */
  record Digest(long rows, String hashes) {}

  private final Settings settings;

  Checks(Settings settings) {
    this.settings = settings;
  }

  /** Digests a table function or subquery, given the statements that it relies on. */
  Digest digest(List<String> setup, String rows) throws IOException, SQLException {
    List<String> row =
        firstRow(
            setup,
            """
            select count(*), coalesce(sum(hash(*columns(*))), 0)
            from (select cast(columns(*) as varchar) from %s)
            """
                .formatted(rows));
    return new Digest(Long.parseLong(row.get(0)), row.get(1));
  }

  String requireSorted(Output output, String column) throws IOException, SQLException {
    String sql =
        "select count(*) from (select %s as this, lag(%s) over () as previous from %s) where previous > this";
    String descents = firstRow(List.of(), sql.formatted(column, column, output.scan())).get(0);
    if (!descents.equals("0")) {
      throw new BenchException(descents + " rows are out of order");
    }
    return "in order";
  }

  /** A reducer writes one part file, so a part's rows stand for its reducer's share. */
  String describeShares(Output output, int reducers) throws IOException, SQLException {
    if (output.parts().size() != reducers) {
      throw new BenchException(output.parts().size() + " part files for " + reducers + " reducers");
    }
    String sql =
        "select max(size) / sum(size) from (select count(*) as size from %s group by filename)";
    double largest = Double.parseDouble(firstRow(List.of(), sql.formatted(output.scan())).get(0));
    return String.format(
        Locale.ROOT,
        "the largest of %d part files has %.2f times the mean rows",
        reducers,
        largest * reducers);
  }

  private List<String> firstRow(List<String> setup, String query) throws IOException, SQLException {
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      statement.execute(
          "set temp_directory = " + DataSet.literal(settings.scratch().resolve("spill")));
      for (String sql : setup) {
        statement.execute(sql);
      }
      try (ResultSet result = statement.executeQuery(query)) {
        result.next();
        List<String> row = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(result.getString(column));
        }
        return row;
      }
    }
  }
}
