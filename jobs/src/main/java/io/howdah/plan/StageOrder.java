package io.howdah.plan;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which stage leads which, and in what order they run. A stage leads the one that alone reads its
 * rows, and streams nothing else. Its job may take that one on, and so waits for all that that
 * needs.
 */
final class StageOrder {
  private final Map<String, Stage> byName = new LinkedHashMap<>();
  private final Map<String, String> leaders = new HashMap<>();
  private final Map<String, Stage> followers = new HashMap<>();

  /** Each stage comes after those that it waits for. */
  private final Map<Stage, Integer> depths = new LinkedHashMap<>();

  StageOrder(List<Stage> stages) {
    Map<String, Integer> scans = new HashMap<>();
    for (Stage stage : stages) {
      byName.put(stage.name(), stage);
      stage.work().scans().forEach(table -> scans.merge(table, 1, Integer::sum));
    }
    for (Stage stage : stages) {
      List<String> streamed = stage.work().streamed();
      Stage leader = streamed.size() == 1 ? byName.get(streamed.get(0)) : null;
      if (leader != null
          && scans.getOrDefault(leader.name(), 0) == 1
          && canShareJob(leader, stage)) {
        leaders.put(stage.name(), leader.name());
        followers.put(leader.name(), stage);
      }
    }
    stages.forEach(this::depth);
  }

  @Nullable String leader(Stage stage) {
    return leaders.get(stage.name());
  }

  List<Stage> stages() {
    return new ArrayList<>(depths.keySet());
  }

  List<List<Stage>> levels() {
    Map<Integer, List<Stage>> byDepth = new TreeMap<>();
    depths.forEach(
        (stage, depth) -> byDepth.computeIfAbsent(depth, unused -> new ArrayList<>()).add(stage));
    List<List<Stage>> levels = new ArrayList<>();
    for (List<Stage> independent : byDepth.values()) {
      levels.add(independent.stream().filter(stage -> !stage.loops()).collect(toList()));
      independent.stream().filter(Stage::loops).forEach(stage -> levels.add(singletonList(stage)));
    }
    levels.removeIf(List::isEmpty);
    return levels;
  }

  private static boolean canShareJob(Stage leader, Stage follower) {
    return leader.output() == null && !leader.work().runsAlone() && !follower.work().runsAlone();
  }

  private int depth(Stage stage) {
    Integer known = depths.get(stage);
    if (known != null) {
      return known;
    }
    int depth = 1;
    for (String table : awaited(stage)) {
      Stage earlier = byName.get(table);
      depth = earlier == null ? depth : Math.max(depth, depth(earlier) + 1);
    }
    depths.put(stage, depth);
    return depth;
  }

  private List<String> awaited(Stage stage) {
    List<String> tables = new ArrayList<>(stage.work().tables());
    for (Stage next = followers.get(stage.name());
        next != null;
        next = followers.get(next.name())) {
      Side right = next.work().right();
      tables.addAll(right == null ? emptyList() : right.tables());
    }
    return tables;
  }
}
