/**
 * Reads and writes delimited text on bytes, without Hadoop. {@link io.howdah.csv.TextHead} finds a
 * file's columns, {@link io.howdah.csv.TextRows} reads any byte range of it, and {@link
 * io.howdah.csv.CsvWriter} writes what they read back.
 */
package io.howdah.csv;
