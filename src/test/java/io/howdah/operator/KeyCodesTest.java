package io.howdah.operator;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.inmemory.Draft;
import io.howdah.inmemory.Setup;
import io.howdah.logical.Feed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text keys stay apart however alike their codes could be. */
class KeyCodesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0|00|7|07|7 |-7|7.0|311|a|353|354|:|10",
        "12345678|012345678|112345678|1234567x|x2345678|12345678x|2147483648|4294967296",
        "1234567890123456|2234567890123456|11234567890123456|21234567890123456|1",
        "1|2|3|40"
      })
  void eachKeyMeetsOnlyItself(String list) throws IOException {
    List<String> keys = List.of(list.split("\\|", -1));
    List<String> pairs = keys.stream().flatMap(a -> keys.stream().map(b -> a + "," + b)).toList();
    Draft draft =
        new Draft(folder)
            .csv("pairs", "a,b", Stream.concat(pairs.stream(), pairs.stream()).toList())
            .csv("strangers", "a,b", "01,x", "4,x", "y,x", "a long stranger,x")
            .csv("keys", "a,same", keys.stream().map(key -> key + "," + key).toList());
    for (Setup setup : List.of(Setup.roomy(), Setup.small(Feed.RIGHT))) {
      assertThat(
              draft
                  .run(setup, "from: pairs", "group: {by: [a, b], compute: count(*) as n}")
                  .lines())
          .containsExactlyInAnyOrderElementsOf(pairs.stream().map(pair -> pair + ",2").toList());
    }
    assertThat(
            draft
                .run(
                    Setup.small(Feed.RIGHT),
                    "from: [pairs, strangers]",
                    "join: {with: keys, on: a}",
                    "select: [same, b]")
                .lines())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(pairs.stream(), pairs.stream()).toList());
  }
}
