package io.howdah.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.batch.Batch;
import io.howdah.bytes.ByteSink;
import io.howdah.error.PipelineException;
import io.howdah.error.Place;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys compare as {@code =} does. */
class KeysTest {
  private static final Place PLACE = new Place("pipeline.yaml", 7, 3);

  static Stream<Arguments> pairs() {
    return Stream.of(
        Arguments.of(DataType.decimal(9, 2), "7.50", DataType.UNTYPED, "007.5", true),
        Arguments.of(DataType.BIGINT, "7", DataType.DOUBLE, "7.0", true),
        Arguments.of(DataType.FLOAT, "0.1", DataType.DOUBLE, "0.1", true),
        Arguments.of(
            DataType.BIGINT, "9007199254740993", DataType.DOUBLE, "9007199254740992", false),
        Arguments.of(DataType.DATE, "2014-01-02", DataType.INT96, "2014-01-02 00:00:00", true),
        Arguments.of(DataType.DATE, "2014-01-02", DataType.UNTYPED, "2014-1-2", true),
        Arguments.of(DataType.DATE, "2014-01-02", DataType.UNTYPED, "2014-01-02 12:00", false),
        Arguments.of(DataType.UNTYPED, "7", DataType.UNTYPED, "7.0", false),
        Arguments.of(DataType.STRING, "7", DataType.UNTYPED, "7", true));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void haveEqualBytesExactlyWhenTheyAreEqual(
      DataType leftType, String left, DataType rightType, String right, boolean equal) {
    Example example = new Example().and("a", leftType, left).and("b", rightType, right);
    List<Expression> keys =
        Binder.equated(example.columns().get(0), example.columns().get(1), PLACE);

    assertThat(example.test("a = b")).isEqualTo(equal);
    assertThat(Arrays.equals(packed(example, keys.get(0)), packed(example, keys.get(1))))
        .isEqualTo(equal);
  }

  @ParameterizedTest
  @ValueSource(strings = {"code = 7", "code in ('a')", "code < 'x'", "coalesce(code, 'x') = 'x'"})
  void aColumnThatIsTextOnlyInSomeFilesIsComparedOnlyOnceItHasAType(String condition) {
    Example example = new Example().and("code", DataType.MIXED, "07");

    assertThatThrownBy(() -> example.test(condition))
        .isInstanceOf(PipelineException.class)
        .hasMessageContainingAll("types: {", "cast(");
    assertThat(example.test("cast(code as int) = 7")).isTrue();
  }

  private static byte[] packed(Example example, Expression key) {
    Batch batch = example.repeated(1);
    ByteSink bytes = new ByteSink();
    example.kernel(key, 1).evaluate(batch, batch.rows()).packKey(0, bytes);
    return bytes.toArray();
  }
}
