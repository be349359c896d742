package io.howdah.bench.data;

import io.trino.tpch.LineItem;
import io.trino.tpch.LineItemGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** TPC-H's lineitem at one scale, as DuckDB writes Parquet, kept in {@code cache}. */
public record Tpch(Path cache, BigDecimal scale) {
  private static final String CREATE =
      """
      create table lineitem (
        l_orderkey bigint, l_partkey bigint, l_suppkey bigint, l_linenumber bigint,
        l_quantity decimal(15, 2), l_extendedprice decimal(15, 2),
        l_discount decimal(15, 2), l_tax decimal(15, 2),
        l_returnflag varchar, l_linestatus varchar,
        l_shipdate date, l_commitdate date, l_receiptdate date,
        l_shipinstruct varchar, l_shipmode varchar, l_comment varchar)
      """;

  public Path folder() {
    return cache.resolve("tpch-" + scale.toPlainString());
  }

  /** Returns the table's file, writing it if it is not there. */
  public Path lineitem() throws IOException, SQLException {
    Path file = folder().resolve("lineitem.parquet");
    if (!Files.exists(file)) {
      System.err.println("Generating " + file);
      Path partial = Files.createDirectories(folder()).resolve(".partial");
      // A database on disk, so that no scale needs much memory.
      Path database = folder().resolve("staging.duckdb");
      Files.deleteIfExists(database);
      try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:" + database);
          Statement statement = duckDb.createStatement()) {
        statement.execute("set memory_limit = '1GiB'");
        statement.execute(CREATE);
        fill(duckDb.unwrap(DuckDBConnection.class));
        statement.execute(
            "copy lineitem to %s (format parquet)".formatted(DataSet.literal(partial)));
      }
      Files.delete(database);
      Files.move(partial, file);
    }
    return file;
  }

  private void fill(DuckDBConnection duckDb) throws SQLException {
    try (DuckDBAppender table = duckDb.createAppender("lineitem")) {
      for (LineItem item : new LineItemGenerator(scale.doubleValue(), 1, 1)) {
        table
            .beginRow()
            .append(item.getOrderKey())
            .append(item.getPartKey())
            .append(item.getSupplierKey())
            .append((long) item.getLineNumber())
            .appendDecimal(item.getQuantity() * 100)
            .appendDecimal(item.getExtendedPriceInCents())
            .appendDecimal(item.getDiscountPercent())
            .appendDecimal(item.getTaxPercent())
            .append(item.getReturnFlag())
            .append(item.getStatus())
            .append(LocalDate.ofEpochDay(item.getShipDate()))
            .append(LocalDate.ofEpochDay(item.getCommitDate()))
            .append(LocalDate.ofEpochDay(item.getReceiptDate()))
            .append(item.getShipInstructions())
            .append(item.getShipMode())
            .append(item.getComment())
            .endRow();
      }
    }
  }
}
