package io.howdah.operator.graph;

import io.howdah.batch.NumberVector;
import io.howdah.batch.Vector;
import io.howdah.bytes.ByteSource;
import io.howdah.bytes.Span;
import io.howdah.logical.GraphNode;
import io.howdah.type.DataType;

/** Orders a graph's nodes: text by its bytes, and anything else by value. */
final class NodeOrder {
  private final Vector pair;
  private final boolean floating;
  private final ByteSource source = new ByteSource();

  NodeOrder(GraphNode graph) {
    DataType type = graph.pair().get(0).type();
    pair = Vector.of(type, 2);
    floating = type.isFloating();
  }

  boolean isLess(Span node, Span other) {
    pair.reset();
    pair.unpack(0, source.at(node.buffer(), node.start()));
    pair.unpack(1, source.at(other.buffer(), other.start()));
    return (floating ? Double.compare(floatingAt(0), floatingAt(1)) : pair.compare(0, pair, 1)) < 0;
  }

  private double floatingAt(int row) {
    return Double.longBitsToDouble(((NumberVector) pair).values()[row]);
  }
}
