package io.howdah.format.parquet;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Another program that reads and writes Parquet. */
public final class DuckDb implements AutoCloseable {
  private final Connection connection = DriverManager.getConnection("jdbc:duckdb:");

  public DuckDb() throws SQLException {
    run("set threads = 1; set autoinstall_known_extensions = false");
  }

  public void write(File file, String query, String... options) throws SQLException {
    file.getParentFile().mkdirs();
    String all =
        Stream.concat(Stream.of("format parquet"), Stream.of(options)).collect(joining(", "));
    run("copy (" + query + ") to '" + file + "' (" + all + ")");
  }

  public List<List<String>> rows(String query) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      while (result.next()) {
        List<String> row = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(result.getString(column));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  /** Each column's name and type. */
  public List<String> types(File file) throws SQLException {
    return rows("describe from '" + file + "'").stream()
        .map(row -> row.get(0) + " " + row.get(1))
        .toList();
  }

  /** The rows that only one of the files has. */
  List<List<String>> difference(File first, File second) throws SQLException {
    return rows(
        "(from '%1$s' except all from '%2$s') union all (from '%2$s' except all from '%1$s') limit 5"
            .formatted(first, second));
  }

  private void run(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
