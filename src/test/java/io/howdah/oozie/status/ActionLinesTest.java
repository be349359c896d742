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

  @Test
  void aDecisionHasALineOnlyIfItSkipsItsStage() {
    PipelineFile file =
        PipelineFile.parse(
            """
            inputs: {t: in}
            steps: {a: [from: t, dedup], b: [from: a, dedup], c: [from: b, dedup]}
            outputs: {c: out}
            """,
            Path.of("p.yaml"));
    ActionLines lines = new ActionLines(Planner.plan(file.pipeline()).stages());

    assertThat(
            lines.news(
                List.of(
                    chose("check-root", "begin"),
                    done("a"),
                    chose("decide-b", "decide-c"),
                    chose("decide-c", "c"),
                    done("c"))))
        .containsExactly(
            "[1/3] a, DedupJob: done in 0 s",
            "[2/3] b, DedupJob: done by an earlier job",
            "[3/3] c, DedupJob: done in 0 s");
  }

  private static WorkflowAction chose(String decision, String next) {
    return ended(decision, "switch", next);
  }

  private static WorkflowAction done(String node) {
    return ended(node, "map-reduce", "SUCCEEDED");
  }

  private static WorkflowAction ended(String node, String type, String externalStatus) {
    return JsonToBean.createWorkflowAction(
        new JSONObject(
            Map.of(
                "name", node,
                "type", type,
                "externalStatus", externalStatus,
                "status", "OK",
                "startTime", "Sun, 01 Mar 2026 00:00:00 GMT")));
  }
}
