package io.howdah.job.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizingTest {
  private static final long GIB = 1L << 30;

  private static Sizing onCluster(Map<String, String> properties, boolean oneFile) {
    Configuration configuration = new Configuration();
    configuration.set("mapreduce.framework.name", "yarn");
    properties.forEach(configuration::set);
    return new Sizing(configuration, oneFile);
  }

  @Test
  void aSitesReducerCountDecidesNothing() {
    Sizing sizing = onCluster(Map.of("mapreduce.job.reduces", "40"), false);

    assertThat(sizing.reducers(27)).isEqualTo(1);
    assertThat(sizing.reducers(100 * GIB)).isEqualTo(200);
    assertThat(sizing.shares(10)).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "mapreduce.job.reduces, 40, 40",
    "mapred.reduce.tasks, 1, 1",
    "mapreduce.job.reduces, -1, 4",
    "howdah.reducers, 7, 7"
  })
  void theUsersCountIsHonoured(String key, String value, int reducers) {
    assertThat(onCluster(Reducers.translated(Map.of(key, value)), false).reducers(2 * GIB))
        .isEqualTo(reducers);
  }

  @Test
  void tooManyReducersAreBlamedOnTheKeyThatWasSet() {
    assertThatThrownBy(() -> Reducers.translated(Map.of("mapreduce.job.reduces", "10000")))
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("mapreduce.job.reduces")
        .hasMessageNotContaining("howdah.reducers");
  }

  @Test
  void heldSidesFitTheSmallerOfTheTwoHeaps() {
    for (String large : List.of("map", "reduce")) {
      assertThat(onCluster(Map.of("mapreduce." + large + ".memory.mb", "8192"), false).heldBytes())
          .isEqualTo(205L << 20);
    }
  }

  @Test
  void oneFileMeansOneReducer() {
    Sizing sizing = onCluster(Map.of("howdah.reducers", "2"), true);

    assertThat(sizing.reducers(100 * GIB)).isEqualTo(1);
    assertThat(sizing.shares(1_000_000)).isEqualTo(1);
  }
}
