package io.howdah.operator.held;

import static java.util.Objects.requireNonNull;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.block.Backoff;
import io.howdah.operator.KeyCodes;
import io.howdah.operator.rowwise.EarlyFilterOperator;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Selects the rows whose key a held side may have, for as long as that drops enough to pay. */
public final class KeyFilter implements EarlyFilterOperator.Judge {
  private static final int ROWS_PER_TRY = 16 << 10;

  private final Source source;
  private final KeyCodes keys;
  private final Backoff backoff = new Backoff();
  private long seen;
  private long passed;

  /** Gives the table when it is first needed, or null if it did not fit. */
  @FunctionalInterface
  public interface Source {
    @Nullable HeldTable get() throws IOException;
  }

  /** The keys are positions in each batch. */
  public KeyFilter(Source source, int[] keys, int capacity) {
    this.source = source;
    this.keys = new KeyCodes(keys, capacity);
  }

  @Override
  public boolean rests(int rows) throws IOException {
    return backoff.passes(rows) || source.get() == null;
  }

  @Override
  public void select(Batch operands, Selection into) throws IOException {
    Selection keyed = keys.read(operands);
    passed += requireNonNull(source.get()).bits.select(keys.codes(), keyed, into).size();
    seen += operands.rows().size();
    if (seen >= ROWS_PER_TRY) {
      backoff.tried(seen, passed);
      seen = 0;
      passed = 0;
    }
  }
}
