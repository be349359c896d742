package io.howdah.fs;

import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;

/**
 * Reports no CPU or memory use. Tasks of a local job share one process, so the figures would mean
 * nothing, and Hadoop forks {@code getconf} and scans {@code /proc} to get them.
 */
public final class UnmeasuredProcessTree extends ResourceCalculatorProcessTree {
  public UnmeasuredProcessTree(String root) {
    super(root);
  }

  @Override
  public void updateProcessTree() {}

  @Override
  public String getProcessTreeDump() {
    return "";
  }

  @Override
  public boolean checkPidPgrpidForMatch() {
    return true;
  }
}
