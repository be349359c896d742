package io.howdah.oozie.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import io.howdah.testing.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.OozieClientException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * One compiled coordinator on the real server, started with Oozie's own command line. Its first run
 * time is skipped by a clock change; then one period succeeds, one fails and one times out.
 */
class CompiledCoordinatorIT {
  private static final Sandbox SANDBOX = Sandbox.shared();
  private static final String NAME = "compiled-" + UUID.randomUUID();
  private static final Path ROOT = new Path("/tmp/" + NAME + "/my [é &$ data");
  private static final String PIPELINE =
      """
      params: {class: "São & <b> ${x}"}
      schedule: {every: day, at: "02:30", zone: Europe/Berlin, start: 2024-03-31, end: 2024-04-03, timeout: 0m}
      inputs:
        ids: landing/${date}
      steps:
        a: [from: ids, check: {each: id <> 'bad'}, select: [id, ":class as class"]]
        b: [from: ids, check: {each: id <> 'bad'}]
      outputs:
        a: out/a & b/${date}
        b: out/b/${date}
      hadoop: {my.text: '${a} #{b} \\c'}
      after: mark
      """;
  private static final String MARK =
      """
      <workflow-app xmlns="uri:oozie:workflow:1.0" name="mark">
        <start to="mark"/>
        <action name="mark">
          <fs><mkdir path="${output_b}-marked-${period}"/></fs>
          <ok to="end"/>
          <error to="end"/>
        </action>
        <end name="end"/>
      </workflow-app>
      """;

  @TempDir static java.nio.file.Path folder;

  private static FileSystem hdfs;
  private static Inbox inbox;
  private static String id;

  @BeforeAll
  static void start() throws IOException {
    hdfs = SANDBOX.fileSystem();
    inbox = new Inbox(SANDBOX.smtpPort());
    land("2024-03-31", "id\n1\n");
    land("2024-04-01", "id\nbad\n");
    Files.writeString(
        folder.resolve("p.yaml"),
        PIPELINE
            + "name: "
            + NAME
            + "\nnotify: {email: etl@example.org, url: '"
            + inbox.url()
            + "'}");
    Files.writeString(Files.createDirectory(folder.resolve("mark")).resolve("workflow.xml"), MARK);
    Howdah howdah = SANDBOX.howdah(folder);
    howdah
        .run(
            "compile",
            "p.yaml",
            "--to",
            "app",
            "--root",
            ROOT.toString(),
            "--name-node",
            SANDBOX.nameNode(),
            "--resource-manager",
            SANDBOX.resourceManager())
        .succeeded();
    hdfs.copyFromLocalFile(new Path(folder.resolve("app").toUri()), new Path(NAME));
    id =
        howdah
            .run("sandbox", "oozie", "job", "-config", "app/job.properties", "-run")
            .succeeded()
            .stdout()
            .replace("job:", "")
            .strip();
  }

  @AfterAll
  static void stop() throws IOException {
    inbox.close();
  }

  @Test
  void publishesUnderAnOddRootAndRunsTheUsersWorkflow() throws Exception {
    await(
        () ->
            action(2)
                .filter(action -> action.getStatus() == CoordinatorAction.Status.SUCCEEDED)
                .isPresent());

    assertThat(rows(new Path(ROOT, "out/a & b/2024-03-31"))).containsExactly("1,São & <b> ${x}");
    assertThat(hdfs.listStatus(new Path(ROOT, "out/b")))
        .extracting(status -> status.getPath().getName())
        .containsExactly("2024-03-31", "2024-03-31-marked-2024-03-31");
    assertThat(
            SANDBOX
                .oozie()
                .getWorkflowActionInfo(action(2).orElseThrow().getExternalId() + "@a")
                .getConf())
        .contains("<value>${a} #{b} \\c</value>");
  }

  @Test
  void aFailureInBothBranchesOfAForkIsMailedAndCalledIn() throws Exception {
    await(
        () ->
            inbox.calls().stream()
                .anyMatch(call -> call.matches(".*" + NAME + ".*-W&status=(KILLED|FAILED)")));

    assertThat(SANDBOX.oozie().getJobInfo(action(3).orElseThrow().getExternalId()).getStatus())
        .hasToString("KILLED");
    assertThat(inbox.mails())
        .anyMatch(
            mail -> mail.contains(NAME + " failed at") && mail.contains("To: etl@example.org"));
  }

  @Test
  void aTimeoutIsMailedAndCalledIn() throws Exception {
    await(
        () ->
            inbox.mails().stream()
                .anyMatch(mail -> mail.contains(id + "@4") && mail.contains("TIMEDOUT")));
    await(
        () ->
            inbox.calls().contains("/hook?pipeline=" + NAME + "&job=" + id + "@4&status=TIMEDOUT"));

    assertThat(action(4).orElseThrow().getMissingDependencies())
        .endsWith("/landing/2024-04-02/_SUCCESS");
    assertThat(inbox.mails())
        .noneMatch(mail -> mail.contains(id + "@1") || mail.contains(id + "@2"));
  }

  private static Optional<CoordinatorAction> action(int number) throws OozieClientException {
    return SANDBOX.oozie().getCoordJobInfo(id).getActions().stream()
        .filter(action -> action.getActionNumber() == number)
        .findFirst();
  }

  private static void land(String day, String text) throws IOException {
    try (OutputStream out = hdfs.create(new Path(ROOT, "landing/" + day + "/ids.csv"))) {
      out.write(text.getBytes(UTF_8));
    }
    hdfs.create(new Path(ROOT, "landing/" + day + "/_SUCCESS")).close();
  }

  private static List<String> rows(Path output) throws IOException {
    List<String> rows = new ArrayList<>();
    for (FileStatus part : hdfs.listStatus(output, file -> file.getName().startsWith("part-"))) {
      try (InputStream in = hdfs.open(part.getPath())) {
        new String(in.readAllBytes(), UTF_8).lines().skip(1).forEach(rows::add);
      }
    }
    return rows;
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    Instant hung = Instant.now().plus(Duration.ofMinutes(6));
    while (!condition.call()) {
      assertThat(Instant.now())
          .as("still waiting, with mails %s and calls %s", inbox.mails(), inbox.calls())
          .isBefore(hung);
      Thread.sleep(500);
    }
  }
}
