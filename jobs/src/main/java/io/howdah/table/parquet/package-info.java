/**
 * Parquet files as rows of text. Only this package uses parquet-java, whose jar a text-only
 * pipeline does not have.
 */
package io.howdah.table.parquet;
