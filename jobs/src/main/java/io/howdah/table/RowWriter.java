package io.howdah.table;

import io.howdah.row.RowSink;
import java.io.Closeable;

/** Writes one part file of an output. */
public interface RowWriter extends RowSink, Closeable {}
