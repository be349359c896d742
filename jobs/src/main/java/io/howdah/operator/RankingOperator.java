package io.howdah.operator;

import io.howdah.option.Scalar;
import io.howdah.row.Schema;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** A step that puts the rows of each key in an order, and gives some or all of them unchanged. */
public abstract class RankingOperator implements ShuffleOperator {
  protected final int[] keyColumns;
  protected final Ranking ranking;
  private final Schema schema;

  protected RankingOperator(
      Schema schema, List<Scalar> by, List<Scalar> order, Map<String, String> parameters) {
    this.schema = schema;
    keyColumns = schema.positions(by);
    ranking = new Ranking(schema, keyColumns, order, parameters);
  }

  @Override
  public final Schema schema() {
    return schema;
  }

  /** Any column may break a tie. */
  @Override
  public final BitSet needs(Feed side, BitSet wanted) {
    return schema.everyColumn();
  }
}
