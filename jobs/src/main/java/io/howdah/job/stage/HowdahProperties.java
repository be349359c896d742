package io.howdah.job.stage;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Takes Howdah's own properties from a Hadoop configuration, with nothing expanded. */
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
}
