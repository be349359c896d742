package io.howdah.oozie.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.howdah.error.PipelineException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterSettingsTest {
  @Test
  void takesANameServiceAndTheFirstOfSeveralResourceManagers() {
    ClusterSettings settings =
        settings(
            Map.of(
                "fs.defaultFS", "hdfs://prod/",
                "yarn.resourcemanager.ha.enabled", "true",
                "yarn.resourcemanager.ha.rm-ids", "one, two",
                "yarn.resourcemanager.hostname.one", "first.invalid",
                "yarn.resourcemanager.address.two", "second.invalid:8050"));

    assertThat(settings.nameNode()).isEqualTo("hdfs://prod");
    assertThat(settings.resourceManager()).isEqualTo("first.invalid:8032");
  }

  @Test
  void aResourceManagersHostNameIsEnough() {
    assertThat(settings(Map.of("yarn.resourcemanager.hostname", "rm.invalid")).resourceManager())
        .isEqualTo("rm.invalid:8032");
  }

  @Test
  void guessesNoAddress() {
    ClusterSettings settings = settings(Map.of());

    assertThatThrownBy(settings::oozieUrl).hasMessageContaining("OOZIE_URL is not set");
    assertThatThrownBy(settings::nameNode)
        .hasMessageContaining("/etc/conf, do not set fs.defaultFS");
    assertThatThrownBy(settings::resourceManager)
        .hasMessageContaining("do not set yarn.resourcemanager.address");
    assertThat(settings.impatient().get("mapreduce.jobhistory.address")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"soon", "0s", "-5", "9999999999d"})
  void refusesADeadlineThatIsNoUsefulTime(String deadline) {
    assertThatThrownBy(settings(Map.of("howdah.deadline", deadline))::deadline)
        .isInstanceOf(PipelineException.class)
        .hasMessageContaining("'" + deadline + "'");
  }

  private static ClusterSettings settings(Map<String, String> properties) {
    Configuration configuration = new YarnConfiguration();
    properties.forEach(configuration::set);
    return new ClusterSettings(configuration, Map.of("HADOOP_CONF_DIR", "/etc/conf"));
  }
}
