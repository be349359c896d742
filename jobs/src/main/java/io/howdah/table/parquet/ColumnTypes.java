package io.howdah.table.parquet;

import static org.apache.parquet.schema.LogicalTypeAnnotation.dateType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.decimalType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.enumType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.intType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.jsonType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.stringType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.timeType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.timestampType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.unknownType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.uuidType;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BINARY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT32;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT64;

import io.howdah.expression.value.Decimal;
import io.howdah.row.Column;
import io.howdah.row.StoredAs;
import io.howdah.row.Type;
import java.util.Arrays;
import java.util.Locale;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.apache.parquet.schema.Types.PrimitiveBuilder;
import org.jspecify.annotations.Nullable;

/** Translates between Parquet's types and the names that {@link Column#storedAs} carries. */
final class ColumnTypes {
  /** Holds any 64-bit integer, and is as wide as Hive and Spark allow. */
  private static final String ANY_NUMBER = StoredAs.decimal(StoredAs.WIDEST_DECIMAL, 18);

  private ColumnTypes() {}

  /** Null for a type that has no text form. */
  static @Nullable Spelling spelling(PrimitiveType stored) {
    LogicalTypeAnnotation logical = stored.getLogicalTypeAnnotation();
    if (logical == null || logical.equals(unknownType())) {
      return physicalSpelling(stored);
    }
    if (logical instanceof IntLogicalTypeAnnotation) {
      IntLogicalTypeAnnotation whole = (IntLogicalTypeAnnotation) logical;
      return new IntegerSpelling(stored, whole.getBitWidth(), whole.isSigned());
    }
    if (logical instanceof DecimalLogicalTypeAnnotation) {
      DecimalLogicalTypeAnnotation decimal = (DecimalLogicalTypeAnnotation) logical;
      return decimal.getPrecision() > Decimal.MOST_DIGITS
          ? null
          : new DecimalSpelling(stored, decimal.getPrecision(), decimal.getScale());
    }
    if (logical instanceof TimestampLogicalTypeAnnotation) {
      return new TimeSpelling.Timestamps(stored, (TimestampLogicalTypeAnnotation) logical);
    }
    if (logical instanceof TimeLogicalTypeAnnotation) {
      return new TimeSpelling.Times(stored, (TimeLogicalTypeAnnotation) logical);
    }
    if (logical.equals(dateType())) {
      return new TimeSpelling.Dates(stored);
    }
    if (logical.equals(uuidType())) {
      return new UuidSpelling(stored);
    }
    return Arrays.asList(stringType(), enumType(), jsonType()).contains(logical)
        ? new StringSpelling(stored, logical.toString().toLowerCase(Locale.ROOT))
        : null;
  }

  private static Spelling physicalSpelling(PrimitiveType stored) {
    switch (stored.getPrimitiveTypeName()) {
      case BOOLEAN:
        return new BooleanSpelling(stored);
      case INT32:
        return new IntegerSpelling(stored, Integer.SIZE, true);
      case INT64:
        return new IntegerSpelling(stored, Long.SIZE, true);
      case INT96:
        return new TimeSpelling.Int96(stored);
      case FLOAT:
        return new FloatSpelling(stored, StoredAs.FLOAT);
      case DOUBLE:
        return new FloatSpelling(stored, StoredAs.DOUBLE);
      default:
        return new StringSpelling(stored, "binary");
    }
  }

  /** The type that a column is written with. */
  static PrimitiveType declare(Column column) {
    String storedAs = column.storedAs();
    String name = storedAs == null ? defaultFor(column.type()) : storedAs;
    return builder(name.split("[(,)]", -1)).named(column.name());
  }

  private static String defaultFor(Type type) {
    switch (type) {
      case NUMBER:
        return ANY_NUMBER;
      case DATE:
        return "date";
      case TIMESTAMP:
        return "timestamp(micros)";
      case BOOLEAN:
        return "boolean";
      default:
        return "string";
    }
  }

  /** The words are the type's name, then its arguments. */
  private static PrimitiveBuilder<PrimitiveType> builder(String[] words) {
    switch (words[0]) {
      case "string":
        return Types.optional(BINARY).as(stringType());
      case "enum":
        return Types.optional(BINARY).as(enumType());
      case "json":
        return Types.optional(BINARY).as(jsonType());
      case "uuid":
        return Types.optional(FIXED_LEN_BYTE_ARRAY).length(UuidSpelling.BYTES).as(uuidType());
      case "date":
        return Types.optional(INT32).as(dateType());
      case "time":
        return Types.optional(unit(words) == TimeUnit.MILLIS ? INT32 : INT64)
            .as(timeType(words[2].equals("utc"), unit(words)));
      case "timestamp":
        return Types.optional(INT64).as(timestampType(words[2].equals("utc"), unit(words)));
      case "decimal":
        int precision = Integer.parseInt(words[1]);
        return Types.optional(FIXED_LEN_BYTE_ARRAY)
            .length(DecimalSpelling.bytesFor(precision))
            .as(decimalType(Integer.parseInt(words[2]), precision));
      case "int8":
      case "int16":
      case "uint8":
      case "uint16":
      case "uint32":
      case "uint64":
        int bits = Integer.parseInt(words[0].replaceFirst("u?int", ""));
        return Types.optional(bits == Long.SIZE ? INT64 : INT32)
            .as(intType(bits, words[0].startsWith("int")));
      default:
        return Types.optional(PrimitiveTypeName.valueOf(words[0].toUpperCase(Locale.ROOT)));
    }
  }

  private static TimeUnit unit(String[] words) {
    return TimeUnit.valueOf(words[1].toUpperCase(Locale.ROOT));
  }
}
