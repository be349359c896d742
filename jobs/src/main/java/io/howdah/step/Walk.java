package io.howdah.step;

import io.howdah.option.Options;
import io.howdah.option.Scalar;
import io.howdah.row.Column;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the rows as the edges of a graph, and gives the pairs of nodes that walks connect. */
public abstract class Walk extends Step {
  private final Scalar from;
  private final Scalar to;
  private final List<Scalar> columns;
  private final boolean undirected;
  private final boolean excludeLinked;

  /** The measure's key names the optional third column. */
  Walk(StepKind kind, Origin origin, Options options, String measureKey) {
    super(kind, origin, options);
    from = options.one("from");
    to = options.one("to");
    columns = new ArrayList<>(options.list("as"));
    if (columns.size() != 2) {
      throw options.wrong("as", "takes two names, for a walk's start and end: as: [a, b]");
    }
    if (options.has(measureKey)) {
      columns.add(options.one(measureKey));
    }
    undirected = options.flag("undirected", false);
    excludeLinked = options.flag("exclude-linked", false);
    Set<String> seen = new HashSet<>();
    for (Scalar column : columns) {
      String folded = Column.fold(column.text());
      if (folded.isEmpty() || !seen.add(folded)) {
        throw column.wrong(kind + " needs a name of its own for each column it gives.");
      }
    }
  }

  public final Scalar from() {
    return from;
  }

  public final Scalar to() {
    return to;
  }

  /** The names of the start, the end and, if it was asked for, the measure. */
  public final List<Scalar> columns() {
    return columns;
  }

  public final boolean undirected() {
    return undirected;
  }

  public final boolean excludeLinked() {
    return excludeLinked;
  }
}
