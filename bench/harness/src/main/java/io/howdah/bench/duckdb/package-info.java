/** The DuckDB peer. */
package io.howdah.bench.duckdb;
