package io.howdah.oozie.status;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.plan.Planner;
import io.howdah.yaml.PipelineFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.rest.JsonToBean;
import org.json.simple.JSONObject;
import org.junit.jupiter.api.Test;

class ActionLinesTest {
  @Test
  void aStageIsFoundUnderItsNodesName() {
    PipelineFile file =
        PipelineFile.parse(
            """
            inputs: {t: in}
            steps: {2nd: [from: t, dedup], publish: [from: 2nd, dedup]}
            outputs: {2nd: a, publish: b}
            """,
            Path.of("p.yaml"));
    ActionLines lines = new ActionLines(Planner.plan(file.pipeline()).stages());

    assertThat(lines.news(List.of(done("stage-2nd"), done("publish-2"), done("publish"))))
        .extracting(line -> line.replaceFirst("[,:].*", ""))
        .containsExactly("[1/2] 2nd", "[2/2] publish", "publish");
  }

  private static WorkflowAction done(String node) {
    return JsonToBean.createWorkflowAction(
        new JSONObject(
            Map.of(
                "name", node,
                "type", "map-reduce",
                "status", "OK",
                "startTime", "Sun, 01 Mar 2026 00:00:00 GMT")));
  }
}
