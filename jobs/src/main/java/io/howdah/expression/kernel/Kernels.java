package io.howdah.expression.kernel;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;

import io.howdah.batch.Batch;
import io.howdah.batch.Selection;
import io.howdah.batch.Vector;
import io.howdah.error.BadValueException;
import io.howdah.expression.tree.Expression;
import io.howdah.expression.tree.Op;
import io.howdah.type.Column;
import io.howdah.type.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles expressions for batches of certain columns. */
public final class Kernels {
  /** Each may keep half a megabyte of results, and a table may have thousands of dates. */
  private static final int MOST_PARTS_BY_DAY = 8;

  private final Map<Integer, Integer> positions;
  private final int capacity;

  /** Those of the expressions that are being compiled together, by subject and pattern. */
  private final Map<List<String>, FirstMatches> matches = new HashMap<>();

  /** Likewise their functions of one column, such as parsing it, by signature. */
  private final Map<String, SharedResult> results = new HashMap<>();

  private final List<UserCall> userCalls = new ArrayList<>();
  private int partsByDay;

  /** Batches have these columns, and at most so many rows. */
  public Kernels(List<Column> columns, int capacity) {
    this.capacity = capacity;
    positions = Column.positionsById(columns);
  }

  /** The value of an expression that reads no column. Throws {@link BadValueException}. */
  public static Expression fold(Expression constant) {
    Batch batch = Batch.of(emptyList(), 1);
    Vector value =
        new Kernels(emptyList(), 1).compile(constant).evaluate(batch, batch.rows().first(1));
    if (batch.bad().has(0)) {
      throw batch.bad().problem(0);
    }
    return Literal.of(value, constant.type());
  }

  /** A part that reads one text or date column and no other runs {@link OncePerEntry}. */
  public Kernel compile(Expression expression) {
    return compileTogether(singletonList(expression))[0];
  }

  /** The kernels share work, so each batch must go to the first of them before any other. */
  Kernel[] compileTogether(List<Expression> expressions) {
    Kernel[] kernels =
        expressions.stream().map(each -> compile(each, false)).toArray(Kernel[]::new);
    List<Runnable> forgetting = new ArrayList<>();
    matches.values().forEach(shared -> forgetting.add(shared::forgetBatch));
    results.values().forEach(shared -> forgetting.add(shared::forgetBatch));
    matches.clear();
    results.clear();
    if (!forgetting.isEmpty()) {
      kernels[0] = new StartOfBatch(forgetting, kernels[0]);
    }
    if (!userCalls.isEmpty()) {
      kernels[kernels.length - 1] =
          UserCall.forgettingAfter(kernels[kernels.length - 1], new ArrayList<>(userCalls));
      userCalls.clear();
    }
    return kernels;
  }

  /** Takes one frame of the stack for each level, so that the deepest expression fits. */
  private Kernel compile(Expression expression, boolean withinPart) {
    Column only = withinPart ? null : repeatingColumn(expression);
    @Nullable Kernel[] operands = new Kernel[expression.operands().size()];
    for (int i = 0; i < operands.length; i++) {
      Expression operand = expression.operand(i);
      operands[i] = operand.isLiteral() ? null : compile(operand, withinPart || only != null);
    }
    Kernel kernel = create(new Call(expression, operands, capacity, matches));
    if (only != null) {
      kernel = new OncePerEntry(position(only), kernel, expression.type(), capacity);
    }
    return isOfOneColumn(expression)
        ? results
            .computeIfAbsent(expression.signature(), unused -> new SharedResult())
            .before(kernel)
        : kernel;
  }

  private static boolean isOfOneColumn(Expression expression) {
    return expression.operands().size() == 1
        && expression.operand(0).op() == Op.COLUMN
        && !expression.callsUserCode();
  }

  /**
   * Null unless it computes something of one text or date column alone, with no code of the user's.
   * Dates are compared sooner than they are looked up.
   */
  private @Nullable Column repeatingColumn(Expression expression) {
    List<Column> read = expression.columns();
    if (expression.op() == Op.COLUMN
        || read.isEmpty()
        || read.stream().anyMatch(column -> column.id() != read.get(0).id())
        || expression.callsUserCode()) {
      return null;
    }
    DataType type = read.get(0).type();
    boolean needsCalendar =
        type.kind() == DataType.Kind.DATE && (expression.has(Op.CALL) || expression.has(Op.SPELL));
    return type.isText() || (needsCalendar && partsByDay++ < MOST_PARTS_BY_DAY)
        ? read.get(0)
        : null;
  }

  private int position(Column column) {
    return requireNonNull(positions.get(column.id()), column::toString);
  }

  /** A function's kernel has a constructor that takes the call. */
  private static Kernel function(Call call) {
    try {
      return requireNonNull(call.expression.kernel())
          .asSubclass(Kernel.class)
          .getDeclaredConstructor(Call.class)
          .newInstance(call);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot make the kernel of " + call.value(), e);
    }
  }

  private Kernel create(Call call) {
    switch (call.expression.op()) {
      case COLUMN:
        return new ColumnValues(position(call.expression.column()));
      case LITERAL:
        return new Literal(call.expression, capacity);
      case RETYPE:
        return call.operand(0);
      case AND:
      case OR:
        return new Logic.Chain(call);
      case NOT:
        return new Logic.Not(call);
      case IS_NULL:
        return new Logic.IsNull(call);
      case COMPARE:
        return new Comparisons.Compare(call);
      case NOT_DISTINCT:
        return new Comparisons.NotDistinct(call);
      case BETWEEN:
        return new Comparisons.Between(call);
      case IN:
        return new Comparisons.In(call);
      case LIKE:
        return new Like(call);
      case CASE:
        return new Choices.Case(call);
      case CASE_OF:
        return new Choices.CaseOf(call);
      case COALESCE:
        return new Choices.Coalesce(call);
      case ARITHMETIC:
        return new Arithmetic(call);
      case CONCAT:
        return new TextFunctions.Concat(call);
      case NULL_IF_EMPTY:
        return new TextFunctions.NullIfEmpty(call);
      case CALL:
        return function(call);
      case USER_CALL:
        UserCall user = new UserCall(call);
        userCalls.add(user);
        return user;
      case WHOLE:
        return new NumberConversions.Whole(call);
      case SPELL:
        return new TextFunctions.Spell(call);
      case PARSE_NUMBER:
        return new NumberConversions.Parse(call);
      case PARSE_PLAIN_NUMBER:
        return new NumberConversions.ParsePlain(call);
      case PARSE_BOOLEAN:
        return new ParseBoolean(call);
      case TO_EXACT:
        return new NumberConversions.ToExact(call);
      case TO_FLOATING:
        return new NumberConversions.ToFloating(call);
      case FIT:
        return new NumberConversions.Fit(call);
      case PARSE_TIME:
      case PARSE_TO_FIT:
        return new TimeConversions.Parse(call);
      case TO_DATE:
        return new TimeConversions.ToDate(call);
      case TO_TIMESTAMP:
        return new TimeConversions.ToTimestamp(call);
    }
    throw new AssertionError(call.expression.op());
  }

  /** Forgets what was found in the batch before. */
  private static final class StartOfBatch extends Kernel {
    private final List<Runnable> forgetting;
    private final Kernel kernel;

    StartOfBatch(List<Runnable> forgetting, Kernel kernel) {
      this.forgetting = forgetting;
      this.kernel = kernel;
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      forgetting.forEach(Runnable::run);
      return kernel.evaluate(batch, rows);
    }
  }

  private static final class ColumnValues extends Kernel {
    private final int position;

    ColumnValues(int position) {
      this.position = position;
    }

    @Override
    public Vector evaluate(Batch batch, Selection rows) {
      return batch.column(position);
    }
  }
}
