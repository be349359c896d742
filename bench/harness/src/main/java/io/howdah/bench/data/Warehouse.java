package io.howdah.bench.data;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** The typed tables of one scale, each generated on first use and kept in {@code cache}. */
public record Warehouse(Path cache, BigDecimal scale) {
  public Path folder() {
    return cache.resolve("tpch-" + scale.toPlainString());
  }

  /** Returns the table of a name such as {@code orders.csv}, writing it if it is not there. */
  public StoredTable table(String fileName) throws IOException, SQLException {
    String name = fileName.substring(0, fileName.indexOf('.'));
    Path path = folder().resolve(fileName);
    if (fileName.endsWith(".parquet")) {
      generate(name, path, duckDb -> Tpch.load(name, scale, duckDb));
      return new StoredTable(name, path, List.of());
    }
    StoredTable parquet = table(name + ".parquet");
    generate(name, path, duckDb -> duckDb.execute(parquet.duckDbView()));
    return new StoredTable(name, path, columns(parquet));
  }

  /** Makes a table or a view in DuckDB. */
  private interface Source {
    void create(Statement duckDb) throws SQLException;
  }

  private void generate(String name, Path path, Source source) throws IOException, SQLException {
    if (Files.exists(path)) {
      return;
    }
    System.err.println("Generating " + path);
    // DuckDB takes the format from the extension.
    Path partial = Files.createDirectories(folder()).resolve(".partial-" + path.getFileName());
    // A database on disk, so that no scale needs much memory.
    Path database = folder().resolve("staging.duckdb");
    Files.deleteIfExists(database);
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:" + database);
        Statement statement = duckDb.createStatement()) {
      statement.execute("set memory_limit = '1GiB'");
      source.create(statement);
      statement.execute("copy %s to %s".formatted(name, DataSet.literal(partial)));
    }
    Files.delete(database);
    Files.move(partial, path);
  }

  private static List<StoredTable.Column> columns(StoredTable parquet) throws SQLException {
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      statement.execute(parquet.duckDbView());
      List<StoredTable.Column> columns = new ArrayList<>();
      try (ResultSet described = statement.executeQuery("describe " + parquet.name())) {
        while (described.next()) {
          columns.add(new StoredTable.Column(described.getString(1), described.getString(2)));
        }
      }
      return columns;
    }
  }
}
