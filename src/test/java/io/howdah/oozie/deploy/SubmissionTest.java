package io.howdah.oozie.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.apache.oozie.client.OozieClient;
import org.junit.jupiter.api.Test;

class SubmissionTest {
  private static final Submission RUN =
      Submission.resolving(
          Map.of(
              "user.name", "ann",
              "root", "/user/${user.name}/p",
              "appPath", "hdfs://nn/apps/p/0123456789abcdef",
              "oozie.wf.application.path", "${appPath}",
              "country", "FR",
              "limit", "5",
              "howdah.given-parameters", "country",
              "howdah.adopt", "true",
              "howdah.empty", "true"));

  @Test
  void referencesAreFilledFromTheSubmissionAndNotFromThisProcess() {
    assertThat(RUN.root()).isEqualTo("/user/ann/p");
    assertThat(RUN.version()).isEqualTo("0123456789abcdef");
  }

  @Test
  void aNewVersionKeepsTheGivenParametersAndBringsItsOwnDefaults() {
    Submission latest = new Submission(Map.of("appPath", "/new", "country", "DE", "limit", "9"));

    assertThat(RUN.movedTo(latest).properties())
        .isEqualTo(
            Map.of(
                "user.name", "ann",
                "root", "/user/ann/p",
                "appPath", "/new",
                "oozie.wf.application.path", "/new",
                "country", "FR",
                "howdah.given-parameters", "country"));
  }

  @Test
  void aRerunIsNotEmptyBecauseTheRunWas() {
    assertThat(RUN.asWorkflow().properties()).doesNotContainKey("howdah.empty");
  }

  @Test
  void aVariantIsARootWithItsGivenParameters() {
    assertThat(RUN.with("limit", "6").variant()).isEqualTo(RUN.variant());
    assertThat(RUN.with("country", "DE").variant()).isNotEqualTo(RUN.variant());
    assertThat(RUN.with("root", "/trial").variant()).isNotEqualTo(RUN.variant());
  }

  @Test
  void readsBackWhatOozieWasSent() throws IOException {
    ByteArrayOutputStream xml = new ByteArrayOutputStream();
    new OozieClient("http://unused.invalid").writeToXml(RUN.toProperties(), xml);

    assertThat(RUN.isMetBy(Submission.parse(xml.toString(UTF_8)))).isTrue();
    assertThat(RUN.with("country", "DE").isMetBy(Submission.parse(xml.toString(UTF_8)))).isFalse();
  }

  @Test
  void aLabelSurvivesAsAnExternalId() {
    Label label = Label.of(RUN.with("howdah.period", "2026-03-01T06:00"));

    assertThat(Label.parse(label.unique())).contains(new Label("2026-03-01T06:00", RUN.variant()));
    assertThat(label.unique()).isNotEqualTo(label.unique());
    assertThat(Label.parse("someone-else's")).isEmpty();
  }
}
