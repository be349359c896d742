package io.howdah.value;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.bytes.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UrlTest {
  private static final List<String> PIECES =
      List.of(
          "a", "a", "b.c", "/", "/", "?", "#", "1", ":", ":80", "99999", ".", "-", "%2f", "%", "@",
          "_", "=&", "[", " ", "é");

  @Test
  void readsInPlaceWhatTheJdkReads() {
    Random random = new Random(2);
    Url inPlace = new Url();
    Url plain = new Url();
    int usual = 0;
    for (int round = 0; round < 100_000; round++) {
      StringBuilder written =
          new StringBuilder(round % 9 == 0 ? "" : round % 2 == 0 ? "http://" : "s://h");
      random.ints(round % 7, 0, PIECES.size()).forEach(piece -> written.append(PIECES.get(piece)));
      Span text = Span.of(written.toString());

      if (inPlace.readUsual(text)) {
        usual++;
        assertThat(plain.readAny(text)).as("%s", text).isTrue();
        assertThat(parts(inPlace)).as("%s", text).isEqualTo(parts(plain));
      }
    }
    assertThat(usual).isGreaterThan(10_000);
  }

  private static List<String> parts(Url url) {
    return Stream.of(Url.Part.values()).map(part -> url.part(part).toString()).toList();
  }
}
