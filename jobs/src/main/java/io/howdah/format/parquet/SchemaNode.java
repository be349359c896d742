package io.howdah.format.parquet;

import static java.util.Objects.requireNonNull;

import io.howdah.type.DataType;
import io.howdah.value.Decimal;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A node of a file's schema: a column, or a group of them. */
final class SchemaNode {
  private static final int OPTIONAL = 1;
  private static final int REPEATED = 2;

  private String name = "";
  private @Nullable Physical physical;
  private int length;
  private int repetition;
  private int children;
  private @Nullable Annotation annotation;

  /** Reads one node. The footer lists them depth first. */
  SchemaNode(Thrift in) throws IOException {
    int converted = -1;
    int scale = 0;
    int precision = 0;
    for (int id = in.firstField(); id != Thrift.END; id = in.fieldAfter(id)) {
      switch (id) {
        case 1:
          physical = Physical.of(in.readInt());
          break;
        case 2:
          length = in.readInt();
          break;
        case 3:
          repetition = in.readInt();
          break;
        case 4:
          name = in.readString();
          break;
        case 5:
          children = in.readInt();
          break;
        case 6:
          converted = in.readInt();
          break;
        case 7:
          scale = in.readInt();
          break;
        case 8:
          precision = in.readInt();
          break;
        case 10:
          annotation = Annotation.readLogical(in);
          break;
        default:
          in.skip();
      }
    }
    Annotation older = Annotation.converted(converted, precision, scale);
    // An interval has no logical type, and parquet-java gives it that of nulls.
    if (annotation == null || (older != null && older.type == null)) {
      annotation = older;
    }
  }

  String name() {
    return name;
  }

  int children() {
    return children;
  }

  /** Whether each row group has a chunk for it. */
  boolean isLeaf() {
    return children == 0 && physical != null;
  }

  /** Words that follow its name to say why it cannot be read; null if it can. */
  @Nullable String refusal() {
    if (physical == null || children > 0 || repetition == REPEATED) {
      return "is nested (a list, map or struct)";
    }
    if (annotation == null) {
      return null;
    }
    if (annotation.type == null) {
      return "has the type " + annotation.name;
    }
    return holds(physical, annotation.type)
        ? null
        : "has the type " + annotation.name + ", stored as " + physical;
  }

  /** Only for a node with no {@link #refusal}. */
  Field field() {
    Physical stored = requireNonNull(physical);
    DataType type = (annotation == null ? Annotation.implied(stored) : annotation).type;
    return new Field(name, requireNonNull(type), stored, length, repetition == OPTIONAL);
  }

  private boolean holds(Physical stored, DataType type) {
    switch (type.name()) {
      case NULL:
        return true;
      case STRING:
      case ENUM:
      case JSON:
        return stored.isBytes();
      case UUID:
        return stored == Physical.FIXED_LEN_BYTE_ARRAY && length == UuidConverter.BYTES;
      case DECIMAL:
        int mostDigits =
            stored.isBytes() ? Decimal.MOST_DIGITS : stored.isInteger() ? Decimal.SMALL_DIGITS : 0;
        return type.scale() >= 0
            && Math.max(type.scale(), 1) <= type.precision()
            && type.precision() <= mostDigits;
      case TIMESTAMP:
        return stored == Physical.INT64;
      default:
        return stored.isInteger();
    }
  }
}
