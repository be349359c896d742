package io.howdah.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.type.DataType;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SerializedTest {
  @Test
  void readsHowdahsClassesInArraysAndCollections() throws IOException {
    Object[] values = {
      DataType.decimal(9, 2),
      new DataType[] {DataType.DATE},
      new int[][] {{7}},
      new ArrayList<>(List.of("a", 1L))
    };

    assertThat(copy(values)).isEqualTo(values);
  }

  static Stream<Arguments> foreign() {
    return Stream.<Object>of(
            new File("a"),
            new File[0],
            BigDecimal.ONE,
            new ConcurrentHashMap<>(),
            (Runnable & Serializable) () -> {})
        .map(value -> Arguments.of(value));
  }

  @ParameterizedTest
  @MethodSource("foreign")
  void refusesAnyOtherClassWhereverItLies(Object value) {
    assertThatThrownBy(() -> copy(new ArrayList<>(List.of(value))))
        .isInstanceOf(InvalidClassException.class)
        .hasMessageContaining("is not a class of Howdah's");
  }

  private static Object copy(Object value) throws IOException {
    return Serialized.read(new ByteArrayInputStream(Serialized.write(value)), Object.class);
  }
}
