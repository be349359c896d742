package io.howdah.cli;

import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/**
 * Hadoop's metrics, never started. Starting them starts JMX, which takes a tenth of a short run.
 */
final class UnpublishedMetrics extends MetricsSystemImpl {
  static void install() {
    DefaultMetricsSystem.setInstance(new UnpublishedMetrics());
  }

  @Override
  public synchronized MetricsSystem init(String prefix) {
    return this;
  }
}
