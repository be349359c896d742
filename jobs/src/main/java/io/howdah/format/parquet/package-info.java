/**
 * Parquet files as batches. Only this package uses parquet-java, whose jar a text-only pipeline
 * does not have. It writes the files. Reading leaves it only the rare encodings, since loading its
 * classes takes longer than a small task does.
 */
package io.howdah.format.parquet;
