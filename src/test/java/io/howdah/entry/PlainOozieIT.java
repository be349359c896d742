package io.howdah.entry;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Folders;
import io.howdah.testing.Howdah;
import io.howdah.testing.Published;
import io.howdah.testing.Sandbox;
import io.howdah.testing.Workflows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Workflows deployed and started with Hadoop's and Oozie's own command lines, and no submitter. */
class PlainOozieIT {
  private static final Sandbox SANDBOX = Sandbox.shared();
  private static final Path JOBS_JAR = Howdah.CHECKOUT.resolve("jobs/target/howdah-jobs.jar");

  @TempDir Path folder;

  @Test
  void aCommittedAppGivesItsRows() throws Exception {
    Folders.copyFromCheckout("oozie-apps/referrals", folder);

    WorkflowJob job = deployAndRun();

    Workflows.assertSucceeded(job);
    assertThat(job.getActions())
        .extracting(WorkflowAction::getType)
        .contains(":FORK:", ":JOIN:", "map-reduce");
    assertThat(published("out/direct")).isEqualTo(Published.expected("referrals", "direct"));
    assertThat(published("out/indirect")).isEqualTo(Published.expected("referrals", "indirect"));
    assertThat(SANDBOX.fileSystem().exists(onHdfs("out/.howdah"))).isFalse();
  }

  @Test
  void theDocumentedHandWrittenWorkflowRuns() throws Exception {
    String manual = Files.readString(Howdah.CHECKOUT.resolve("docs/jobs.md"));
    Matcher workflow = Pattern.compile("(?s)```xml\n(<workflow-app.*?)```").matcher(manual);
    assertThat(workflow.find()).isTrue();
    Files.writeString(folder.resolve("workflow.xml"), workflow.group(1));
    Files.writeString(folder.resolve("job.properties"), "oozie.wf.application.path=${appPath}\n");
    Files.writeString(
        folder.resolve("staff.csv"),
        """
        id,version,status,manager
        a,9,active,x
        a,10,active,b
        b,1,active,c
        c,1,active,d
        t,1,test,a
        """);

    Workflows.assertSucceeded(deployAndRun());

    assertThat(published("out/latest"))
        .isEqualTo(
            Published.parse(
                "id,version,status,manager\na,10,active,b\nb,1,active,c\nc,1,active,d\n"));
    assertThat(published("out/superiors"))
        .isEqualTo(Published.parse("id,superior\na,b\na,c\na,d\nb,c\nb,d\nc,d\n"));
  }

  private WorkflowJob deployAndRun() throws Exception {
    Files.copy(
        JOBS_JAR, Files.createDirectories(folder.resolve("lib")).resolve(JOBS_JAR.getFileName()));
    Howdah howdah = SANDBOX.howdah(folder);
    howdah.run("sandbox", "hadoop", "fs", "-put", folder.toString(), root()).succeeded();
    String printed =
        howdah
            .run(
                "sandbox",
                "oozie",
                "job",
                "-config",
                "job.properties",
                "-run",
                "-DnameNode=" + SANDBOX.nameNode(),
                "-DresourceManager=" + SANDBOX.resourceManager(),
                "-Droot=" + root(),
                "-DappPath=" + SANDBOX.nameNode() + root())
            .succeeded()
            .stdout();
    return Workflows.awaitAll(SANDBOX, printed).get(0);
  }

  private String root() {
    return "/tmp/" + folder.getFileName();
  }

  private org.apache.hadoop.fs.Path onHdfs(String path) {
    return new org.apache.hadoop.fs.Path(root(), path);
  }

  private Published published(String path) throws IOException {
    return Published.in(SANDBOX.fileSystem(), onHdfs(path));
  }
}
