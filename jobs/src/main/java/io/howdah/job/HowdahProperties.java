package io.howdah.job;

import io.howdah.plan.Stage;
import io.howdah.plan.StageProperties;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Moves Howdah's own properties in and out of a Hadoop configuration, with nothing expanded. */
public final class HowdahProperties {
  private HowdahProperties() {}

  public static Map<String, String> of(Configuration configuration) {
    Map<String, String> properties = new HashMap<>();
    for (Map.Entry<String, String> property : configuration) {
      if (property.getKey().startsWith("howdah.")) {
        properties.put(property.getKey(), property.getValue());
      }
    }
    return properties;
  }

  /** Makes the configuration describe this stage, whichever it described before. */
  static void setStage(Configuration configuration, Stage stage) {
    of(configuration).keySet().stream().filter(StageProperties::owns).forEach(configuration::unset);
    StageProperties.write(stage).forEach(configuration::set);
  }
}
