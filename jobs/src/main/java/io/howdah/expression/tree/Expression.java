package io.howdah.expression.tree;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;

import io.howdah.error.Hints;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A typed expression. Every conversion in it is spelt out, so evaluating it decides nothing. */
public final class Expression implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Op op;
  private final DataType type;
  private final @Nullable String value;
  private final List<Expression> operands;
  private final @Nullable Column column;
  private final @Nullable Class<?> kernel;
  private final @Nullable Source source;

  Expression(
      Op op,
      DataType type,
      @Nullable String value,
      List<Expression> operands,
      @Nullable Column column,
      @Nullable Class<?> kernel,
      @Nullable Source source) {
    this.op = op;
    this.type = type;
    this.value = value;
    this.operands = new ArrayList<>(operands);
    this.column = column;
    this.kernel = kernel;
    this.source = source;
  }

  public static Expression of(
      Op op, DataType type, @Nullable String value, List<Expression> operands) {
    return new Expression(op, type, value, operands, null, null, null);
  }

  public static Expression of(Column column) {
    return new Expression(Op.COLUMN, column.type(), null, emptyList(), column, null, null);
  }

  /** A call of a function, with the class of the kernel that evaluates it. */
  public static Expression call(
      String name, Class<?> kernel, DataType type, List<Expression> operands) {
    return new Expression(Op.CALL, type, name, operands, null, kernel, null);
  }

  public static Expression literal(@Nullable String value, DataType type) {
    return of(Op.LITERAL, type, value, emptyList());
  }

  /** An operation on this expression alone. */
  public Expression then(Op next, DataType result, @Nullable String argument) {
    return of(next, result, argument, singletonList(this));
  }

  /** The same, with what a message calls it when it meets a bad value. */
  public Expression blaming(@Nullable Source blamed) {
    return new Expression(op, type, value, operands, column, kernel, blamed);
  }

  public Op op() {
    return op;
  }

  public DataType type() {
    return type;
  }

  public @Nullable String value() {
    return value;
  }

  public List<Expression> operands() {
    return Collections.unmodifiableList(operands);
  }

  public Expression operand(int position) {
    return operands.get(position);
  }

  public Column column() {
    return requireNonNull(column);
  }

  /** Null unless it is a call. */
  public @Nullable Class<?> kernel() {
    return kernel;
  }

  /** Null where a bad value is to give a null, as in {@code try_cast}, or cannot arise. */
  public @Nullable Source source() {
    return source;
  }

  public boolean isLiteral() {
    return op == Op.LITERAL;
  }

  /** If so, it is evaluated only where it was written. */
  public boolean callsUserCode() {
    return has(Op.USER_CALL);
  }

  /** Whether it, or any part of it, is such an operation. */
  public boolean has(Op wanted) {
    boolean[] found = {false};
    forEach(part -> found[0] |= part.op == wanted);
    return found[0];
  }

  /** Visits it and all below it, each after its operands. */
  public void forEach(Consumer<Expression> visitor) {
    for (Expression operand : operands) {
      operand.forEach(visitor);
    }
    visitor.accept(this);
  }

  /** How many parts it has, itself included. */
  public long size() {
    long[] count = {0};
    forEach(part -> count[0]++);
    return count[0];
  }

  /** The columns that it reads, once for each mention. */
  public List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    forEach(
        part -> {
          if (part.column != null) {
            columns.add(part.column);
          }
        });
    return columns;
  }

  /** The same, with other expressions in place of some columns, which are given by id. */
  public Expression replacing(Map<Integer, Expression> columns) {
    if (column != null) {
      return columns.getOrDefault(column.id(), this);
    }
    List<Expression> replaced = new ArrayList<>();
    for (Expression operand : operands) {
      replaced.add(operand.replacing(columns));
    }
    return new Expression(op, type, value, replaced, null, kernel, source);
  }

  /** Text that is equal only for expressions that give the same values and the same bad rows. */
  public String signature() {
    StringBuilder text = new StringBuilder();
    forEach(
        part ->
            text.append(
                    Arrays.asList(
                        part.op,
                        part.type,
                        part.column == null ? null : part.column.id(),
                        part.operands.size(),
                        part.source == null))
                .append(part.value == null ? "" : part.value.length() + ":" + part.value));
    return text.toString();
  }

  @Override
  public String toString() {
    return describe(new StringBuilder()).toString();
  }

  private StringBuilder describe(StringBuilder text) {
    if (column != null) {
      return text.append(column.name());
    }
    if (isLiteral()) {
      return text.append(value != null && type.isText() ? Hints.quote(value) : value);
    }
    if (op == Op.CALL) {
      text.append(value);
    } else {
      text.append(op.name().toLowerCase(Locale.ROOT))
          .append(value == null ? "" : "[" + value + "]");
    }
    text.append('(');
    for (int position = 0; position < operands.size(); position++) {
      operands.get(position).describe(text.append(position == 0 ? "" : ", "));
    }
    return text.append(')');
  }

  private Object writeReplace() {
    return new Postfix(this);
  }
}
