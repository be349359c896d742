/**
 * Reads and writes delimited text on bytes, without Hadoop. {@link io.howdah.text.TextHead} finds a
 * file's columns, {@link io.howdah.text.TextRows} reads any byte range of it, and {@link
 * io.howdah.text.CsvWriter} writes what they read back.
 */
package io.howdah.text;
