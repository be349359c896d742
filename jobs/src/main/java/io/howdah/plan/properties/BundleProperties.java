package io.howdah.plan.properties;

import io.howdah.period.Timetable;
import io.howdah.pipeline.Dependency;
import io.howdah.pipeline.PathTemplate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a pipeline reads of the others in its bundle, as job properties, and back. */
public final class BundleProperties {
  /** What each of the properties' names starts with. */
  public static final String PREFIX = "howdah.bundle.";

  private BundleProperties() {}

  public static Map<String, String> write(List<Dependency> dependencies) {
    Map<String, String> properties = new LinkedHashMap<>();
    int number = 0;
    for (Dependency dependency : dependencies) {
      PropertyTree entry = PropertyTree.over(properties).at("bundle").at(String.valueOf(++number));
      entry.at("path").set(dependency.path().toString());
      entry.at("pipeline").set(dependency.writer());
      entry.at("output").set(dependency.output().toString());
      entry.at("schedule").setOptions(dependency.timetable().options());
      if (dependency.heldBack() > 0) {
        entry.at("held-back").set(String.valueOf(dependency.heldBack()));
      }
    }
    return properties;
  }

  static List<Dependency> read(PropertyTree root) {
    List<Dependency> dependencies = new ArrayList<>();
    for (String number : root.at("bundle").children()) {
      PropertyTree entry = root.at("bundle").at(number);
      dependencies.add(
          new Dependency(
              new PathTemplate(entry.at("path").scalar()),
              entry.at("pipeline").text(),
              new Timetable(entry.at("schedule").options("schedule")),
              new PathTemplate(entry.at("output").scalar()),
              (int) entry.at("held-back").number(0, 0, Integer.MAX_VALUE)));
    }
    return dependencies;
  }
}
