package io.howdah.logical;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All the stages of a run, bound to its inputs. Each comes after those that it reads. */
public final class LogicalPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Changes with the fields of any class that a run keeps in staging. */
  public static final int VERSION = 1;

  private final Map<String, StagePlan> stages = new LinkedHashMap<>();

  public LogicalPlan(List<StagePlan> stages) {
    stages.forEach(stage -> this.stages.put(stage.name(), stage));
  }

  public List<StagePlan> stages() {
    return new ArrayList<>(stages.values());
  }

  public StagePlan stage(String name) {
    return requireNonNull(stages.get(name), name);
  }

  /** Its expressions and nodes, each after its parts. Serialized first, they keep the stack low. */
  public List<Serializable> parts() {
    List<Serializable> parts = new ArrayList<>();
    for (StagePlan stage : stages.values()) {
      for (PlanNode node : stage.root().nodes()) {
        node.inputs()
            .forEach(input -> input.computed.forEach(each -> each.value.forEach(parts::add)));
        parts.add(node);
      }
    }
    return parts;
  }

  @Override
  public String toString() {
    return stages.values().stream()
        .map(stage -> stage.name() + ": " + stage.root())
        .collect(joining());
  }
}
