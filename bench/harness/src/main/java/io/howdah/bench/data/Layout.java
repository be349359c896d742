package io.howdah.bench.data;

/** How a table is stored. */
public enum Layout {
  PLAIN,
  /** CSV with every field in quotes. */
  QUOTED,
  PARQUET;

  public String extension() {
    return this == PARQUET ? "parquet" : "csv";
  }
}
