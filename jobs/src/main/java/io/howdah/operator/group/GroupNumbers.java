package io.howdah.operator.group;

import static java.util.Objects.requireNonNull;

import io.howdah.batch.Batch;
import io.howdah.batch.Dictionary;
import io.howdah.batch.Selection;
import io.howdah.batch.TextVector;
import io.howdah.batch.Vector;
import io.howdah.operator.RowPacker;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the keys of rows. Where each key column comes with a small dictionary, the ids of a row
 * find its number, and only the first row with them has its key packed and hashed.
 */
final class GroupNumbers {
  private static final int MOST_COMBINATIONS = 1 << 16;
  private static final int UNSEEN = -1;

  final GroupTable keys;
  private final RowPacker packer;
  private final @Nullable Dictionary[] dictionaries;
  private final Selection one = new Selection(1);
  private final int[] numberOfOne = new int[1];
  private int[] byIds = {UNSEEN};

  GroupNumbers(RowPacker packer) {
    this.packer = packer;
    keys = new GroupTable(packer);
    dictionaries = new Dictionary[packer.keys().length];
  }

  /** Sets the number of each selected row, at its index in the selection. */
  void number(Batch batch, int[] groups) {
    if (followDictionaries(batch)) {
      combineIds(batch, groups);
      lookUpIds(batch, groups);
    } else {
      keys.number(batch, groups);
    }
  }

  void clear() {
    keys.clear();
    Arrays.fill(byIds, UNSEEN);
  }

  /** False unless every key has a dictionary, and they are small enough. */
  private boolean followDictionaries(Batch batch) {
    Dictionary[] current = new Dictionary[dictionaries.length];
    long combinations = 1;
    for (int key = 0; key < current.length; key++) {
      Vector column = batch.column(packer.keys()[key]);
      Dictionary dictionary =
          column instanceof TextVector ? ((TextVector) column).dictionary() : null;
      if (dictionary == null || (combinations *= dictionary.size()) > MOST_COMBINATIONS) {
        return false;
      }
      current[key] = dictionary;
    }
    if (!Arrays.equals(current, dictionaries)) {
      System.arraycopy(current, 0, dictionaries, 0, current.length);
      byIds = new int[(int) combinations];
      Arrays.fill(byIds, UNSEEN);
    }
    return true;
  }

  private void combineIds(Batch batch, int[] combined) {
    Arrays.fill(combined, 0, batch.rows().size(), 0);
    for (int key : packer.keys()) {
      TextVector column = (TextVector) batch.column(key);
      appendIds(column.ids(), requireNonNull(column.dictionary()).size(), batch.rows(), combined);
    }
  }

  private static void appendIds(int[] ids, int size, Selection rows, int[] combined) {
    int[] positions = rows.rows();
    for (int i = 0; i < rows.size(); i++) {
      combined[i] = combined[i] * size + ids[positions[i]];
    }
  }

  private void lookUpIds(Batch batch, int[] groups) {
    Selection rows = batch.rows();
    for (int i = 0; i < rows.size(); i++) {
      if (byIds[groups[i]] == UNSEEN) {
        byIds[groups[i]] = numberOf(batch, rows.row(i));
      }
      groups[i] = byIds[groups[i]];
    }
  }

  private int numberOf(Batch batch, int row) {
    one.resize(0).add(row);
    keys.number(batch.with(one), numberOfOne);
    return numberOfOne[0];
  }
}
