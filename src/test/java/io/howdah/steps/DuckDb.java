package io.howdah.steps;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** An in-memory database in which every column is text. */
final class DuckDb implements AutoCloseable {
  private final Connection connection;
  private int tables;

  DuckDb() throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("threads", "1");
    settings.setProperty("autoinstall_known_extensions", "false");
    connection = DriverManager.getConnection("jdbc:duckdb:", settings);
  }

  /** Stores the rows, and gives the new table's name. */
  String store(Table table) {
    String name = store("select " + Sql.each(table.columns(), "'' as $", ", ") + " limit 0");
    if (!table.rows().isEmpty()) {
      execute(
          "insert into "
              + name
              + " values "
              + table.rows().stream().map(DuckDb::tuple).collect(joining(", ")));
    }
    return name;
  }

  /** Stores the query's result, and gives the new table's name. */
  String store(String query) {
    String name = "stored_" + tables++;
    execute("create table " + name + " as select columns(*)::varchar from (" + query + ")");
    return name;
  }

  /** The options follow a comma. */
  void writeParquet(String query, Path file, String options) {
    execute("copy (%s) to '%s' (format parquet%s)".formatted(query, file, options));
  }

  /** The number of rows in a from clause. */
  long count(String from) {
    return Long.parseLong(query("select count(*) from " + from).rows().get(0).get(0));
  }

  Table query(String query) {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      String[] fields = new String[result.getMetaData().getColumnCount()];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = result.getMetaData().getColumnName(i + 1);
      }
      Table table = Table.withColumns(fields);
      while (result.next()) {
        for (int i = 0; i < fields.length; i++) {
          fields[i] = result.getString(i + 1);
        }
        table.add(fields.clone());
      }
      return table;
    } catch (SQLException e) {
      throw new IllegalStateException(query, e);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private void execute(String command) {
    try (Statement statement = connection.createStatement()) {
      statement.execute(command);
    } catch (SQLException e) {
      throw new IllegalStateException(command, e);
    }
  }

  private static String tuple(List<@Nullable String> row) {
    return row.stream()
        .map(value -> value == null ? "null" : "'" + value.replace("'", "''") + "'")
        .collect(joining(", ", "(", ")"));
  }
}
