package io.howdah.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** An entry as plain text. */
record Pair(String key, String value) {
  static Pair of(Entry entry) {
    return new Pair(
        new String(entry.buffer(), entry.keyStart(), entry.keyLength(), UTF_8),
        new String(entry.buffer(), entry.valueStart(), entry.valueLength(), UTF_8));
  }

  /** Keys of many lengths, a fifth of which are the empty one, and values that all differ. */
  static List<Pair> random(long seed, int count, int keys) {
    Random random = new Random(seed);
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int key = random.nextInt(keys);
      pairs.add(
          new Pair(
              random.nextInt(5) == 0 ? "" : "k".repeat(key % 20) + key,
              "v".repeat(random.nextInt(30)) + i));
    }
    return pairs;
  }

  static void feed(List<Pair> pairs, EntrySink sink) throws IOException {
    for (Pair pair : pairs) {
      byte[] bytes = ("#" + pair.key + pair.value).getBytes(UTF_8);
      sink.accept(new Entry().at(bytes, 1, pair.key.length(), pair.value.length()));
    }
  }

  static List<Pair> drain(Collector collector) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    collector.drainTo(entry -> pairs.add(of(entry)));
    return pairs;
  }
}
