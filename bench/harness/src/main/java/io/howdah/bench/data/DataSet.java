package io.howdah.bench.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;

/** The tables of one size and layout, each generated on first use and kept in {@code cache}. */
public record DataSet(Path cache, int size, Layout layout) {
  public Path folder() {
    return cache.resolve(size + "-" + layout.name().toLowerCase(Locale.ROOT));
  }

  /** Returns the table's file, writing it if it is not there. */
  public Path generate(Table table) throws IOException, SQLException {
    Path file = folder().resolve(table.fileName(layout));
    if (!Files.exists(file)) {
      System.err.println("Generating " + file);
      Path partial = Files.createDirectories(folder()).resolve(".partial");
      if (layout == Layout.PARQUET) {
        convert(new DataSet(cache, size, Layout.PLAIN).generate(table), partial);
      } else {
        table.writeCsv(partial, size, layout);
      }
      Files.move(partial, file);
    }
    return file;
  }

  /** Whether or not it has been generated. */
  public StoredTable stored(Table table) {
    return new StoredTable(table.label(), folder().resolve(table.fileName(layout)), List.of());
  }

  private static void convert(Path csv, Path parquet) throws SQLException {
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      statement.execute(
          "copy (from read_csv(%s, header = true, all_varchar = true)) to %s (format parquet)"
              .formatted(literal(csv), literal(parquet)));
    }
  }

  /** The path as SQL text. */
  public static String literal(Path path) {
    return "'" + path.toString().replace("'", "''") + "'";
  }
}
