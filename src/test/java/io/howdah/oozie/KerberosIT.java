package io.howdah.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import io.howdah.testing.Sandbox;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.kerby.kerberos.kerb.client.KrbClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Oozie demands Kerberos here. The sandbox's HDFS cannot, so Hadoop's client falls back after its
 * login.
 */
class KerberosIT {
  @TempDir Path folder;

  @Test
  void theTicketCacheSaysWhoSchedulesAndWithoutATicketNobodyGetsIn() throws Exception {
    MiniKdc kdc =
        new MiniKdc(MiniKdc.createConf(), Files.createDirectory(folder.resolve("kdc")).toFile());
    kdc.start();
    Map<String, String> realm =
        Map.of("JAVA_TOOL_OPTIONS", "-Djava.security.krb5.conf=" + kdc.getKrb5conf());
    try (Sandbox sandbox = startSandbox(kdc, realm)) {
      Project project = new Project(sandbox, Files.createDirectory(folder.resolve("project")));
      project.write(
          "pipeline.yaml",
          """
          name: NAME
          schedule: {every: day, start: 2150-01-01}
          inputs: {orders: "in/${date}"}
          outputs: {orders: "out/${date}"}
          hadoop: {hadoop.security.authentication: kerberos, ipc.client.fallback-to-simple-auth-allowed: true}
          """);
      Howdah stranger =
          project.howdah.with(realm).with("KRB5CCNAME", folder.resolve("no-ticket").toString());
      Howdah alice = stranger.with("KRB5CCNAME", ticketOf("alice", kdc).toString());

      String id = Project.idOf(alice.run("schedule", "pipeline.yaml").succeeded());

      assertThat(
              project
                  .hdfs
                  .getFileStatus(
                      new org.apache.hadoop.fs.Path("/user/alice/.howdah-apps/" + project.name))
                  .getOwner())
          .isEqualTo("alice");
      assertThat(alice.run("status", "pipeline.yaml").succeeded().stdout()).contains(id);
      assertThat(stranger.run("status", id).exited(3).stderr())
          .contains("did not let this user in", "kinit")
          .doesNotContain("\tat ");
    } finally {
      kdc.stop();
    }
  }

  private Sandbox startSandbox(MiniKdc kdc, Map<String, String> realm) throws Exception {
    File keytab = folder.resolve("http.keytab").toFile();
    kdc.createPrincipal(keytab, "HTTP/localhost", "HTTP/127.0.0.1");
    return Sandbox.start(
        folder.resolve("sandbox"),
        realm,
        "oozie.authentication.type=kerberos",
        "oozie.authentication.kerberos.principal=*",
        "oozie.authentication.kerberos.keytab=" + keytab);
  }

  /** Does what kinit does. */
  private Path ticketOf(String user, MiniKdc kdc) throws Exception {
    String password = UUID.randomUUID().toString();
    kdc.createPrincipal(user, password);
    KrbClient client = new KrbClient(kdc.getKrb5conf().getParentFile());
    client.setKdcHost(kdc.getHost());
    client.setKdcTcpPort(kdc.getPort());
    client.setAllowUdp(false);
    client.setKdcRealm(kdc.getRealm());
    client.init();
    Path cache = folder.resolve(user + ".ticket");
    client.storeTicket(client.requestTgt(user + "@" + kdc.getRealm(), password), cache.toFile());
    return cache;
  }
}
