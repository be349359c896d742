package io.howdah.bench.data;

import static java.util.stream.Collectors.joining;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** Loads TPC-H's tables into DuckDB, from Trino's generator. */
final class Tpch {
  private Tpch() {}

  static void load(String table, BigDecimal scale, Statement duckDb) throws SQLException {
    load(TpchTable.getTable(table), scale.doubleValue(), duckDb);
  }

  private static <E extends TpchEntity> void load(
      TpchTable<E> table, double scale, Statement duckDb) throws SQLException {
    String columns =
        table.getColumns().stream()
            .map(column -> column.getColumnName() + " " + type(column))
            .collect(joining(", "));
    duckDb.execute("create table %s (%s)".formatted(table.getTableName(), columns));
    try (DuckDBAppender rows =
        duckDb
            .getConnection()
            .unwrap(DuckDBConnection.class)
            .createAppender(table.getTableName())) {
      for (E row : table.createGenerator(scale, 1, 1)) {
        rows.beginRow();
        for (TpchColumn<E> column : table.getColumns()) {
          append(column, row, rows);
        }
        rows.endRow();
      }
    }
  }

  private static String type(TpchColumn<?> column) {
    return switch (column.getType().getBase()) {
      case IDENTIFIER, INTEGER -> "bigint";
      case DOUBLE -> "decimal(15, 2)";
      case DATE -> "date";
      case VARCHAR -> "varchar";
    };
  }

  private static <E extends TpchEntity> void append(
      TpchColumn<E> column, E row, DuckDBAppender rows) throws SQLException {
    switch (column.getType().getBase()) {
      case IDENTIFIER -> rows.append(column.getIdentifier(row));
      case INTEGER -> rows.append((long) column.getInteger(row));
      case DOUBLE -> rows.appendDecimal(Math.round(column.getDouble(row) * 100));
      case DATE -> rows.append(LocalDate.ofEpochDay(column.getDate(row)));
      case VARCHAR -> rows.append(column.getString(row));
    }
  }
}
