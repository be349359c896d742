package io.howdah.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.howdah.bytes.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/** What Howdah uses of a file's footer. The ids of fields are those of parquet.thrift. */
final class Footer {
  private static final String MAGIC = "PAR1";

  /** The footer's length, then the magic bytes again. */
  private static final int TAIL_BYTES = Integer.BYTES + MAGIC.length();

  private static final int BUFFER_BYTES = 1 << 18;

  /** The top-level fields. */
  final List<SchemaNode> fields = new ArrayList<>();

  final List<RowGroup> groups = new ArrayList<>();

  /** For each field, the position of its first chunk in a row group. */
  private final List<Integer> firstLeaves = new ArrayList<>();

  private final Map<String, String> keys = new HashMap<>();
  private final BitSet leavesWithStatistics = new BitSet();
  private final BitSet leavesInTypeOrder = new BitSet();
  private int leaves;
  private @Nullable String schemaName;
  private String createdBy = "";

  /** Keeps only some fields' statistics, as those of all may take much memory. */
  Footer(FSDataInputStream file, long length, IntPredicate withStatistics) throws IOException {
    Thrift in = new Thrift(find(file, length));
    long rows = -1;
    for (int id = in.firstField(); id != Thrift.END; id = in.fieldAfter(id)) {
      switch (id) {
        case 2:
          readSchema(in, withStatistics);
          break;
        case 4:
          rows = readGroups(in);
          break;
        case 5:
          for (int left = in.startList(); left > 0; left--) {
            readKey(in);
          }
          break;
        case 6:
          createdBy = in.readString();
          break;
        case 7:
          readOrders(in);
          break;
        default:
          in.skip();
      }
    }
    if (rows < 0 || schemaName == null) {
      throw new IOException("its footer lacks the columns or the row groups");
    }
  }

  /** Only for a field that is not nested. */
  Chunk chunk(RowGroup group, int field) {
    return group.chunks.get(firstLeaves.get(field));
  }

  /** Whether a field's bounds are declared to be in the order of its type. */
  boolean isInTypeOrder(int field) {
    return leavesInTypeOrder.get(firstLeaves.get(field));
  }

  Provenance provenance() {
    return new Provenance(createdBy, requireNonNull(schemaName), keys);
  }

  private static FileCursor find(FSDataInputStream file, long length) throws IOException {
    byte[] tail = new byte[TAIL_BYTES];
    if (length > TAIL_BYTES) {
      file.readFully(length - TAIL_BYTES, tail);
    }
    int size = (int) Bytes.word(tail, 0);
    if (!new String(tail, Integer.BYTES, MAGIC.length(), UTF_8).equals(MAGIC)
        || size < 0
        || size > length - TAIL_BYTES) {
      throw new IOException("it does not end with a footer");
    }
    long end = length - TAIL_BYTES;
    return new FileCursor(file, end, Math.min(size, BUFFER_BYTES)).seek(end - size, size);
  }

  private void readSchema(Thrift in, IntPredicate withStatistics) throws IOException {
    int count = in.startList();
    SchemaNode root = new SchemaNode(in);
    schemaName = root.name();
    long leftInField = 0;
    for (int i = 1; i < count; i++) {
      SchemaNode node = new SchemaNode(in);
      if (leftInField == 0) {
        leavesWithStatistics.set(leaves, withStatistics.test(fields.size()));
        fields.add(node);
        firstLeaves.add(leaves);
        leftInField = 1;
      }
      leftInField += node.children() - 1;
      leaves += node.isLeaf() ? 1 : 0;
    }
    if (leftInField != 0 || fields.size() != root.children()) {
      throw new IOException("its schema is not a tree");
    }
  }

  /** Gives the number of their rows. */
  private long readGroups(Thrift in) throws IOException {
    long rows = 0;
    for (int left = in.startList(); left > 0; left--) {
      RowGroup group = new RowGroup(in, rows, leavesWithStatistics);
      if (group.rows() > 0) {
        if (group.chunks.size() != leaves) {
          throw new IOException("a row group does not have the schema's columns");
        }
        groups.add(group);
        rows += group.rows();
      }
    }
    return rows;
  }

  private void readOrders(Thrift in) throws IOException {
    for (int leaf = 0, count = in.startList(); leaf < count; leaf++) {
      for (int id = in.firstField(); id != Thrift.END; id = in.fieldAfter(id)) {
        leavesInTypeOrder.set(leaf, id == 1);
        in.skip();
      }
    }
  }

  private void readKey(Thrift in) throws IOException {
    String key = "";
    String value = "";
    for (int id = in.firstField(); id != Thrift.END; id = in.fieldAfter(id)) {
      if (id == 1) {
        key = in.readString();
      } else if (id == 2) {
        value = in.readString();
      } else {
        in.skip();
      }
    }
    keys.put(key, value);
  }
}
