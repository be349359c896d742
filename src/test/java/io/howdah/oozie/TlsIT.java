package io.howdah.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import io.howdah.testing.Howdah;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server whose certificate no public authority has signed. It answers every request with 404. */
class TlsIT {
  private static final String PASSWORD = "changeit";

  @TempDir Path folder;
  private Path store;
  private HttpsServer server;
  private final AtomicInteger requests = new AtomicInteger();

  @BeforeEach
  void startServer() throws Exception {
    store = folder.resolve("store.p12");
    ProcessBuilder keytool = new ProcessBuilder(System.getProperty("java.home") + "/bin/keytool");
    keytool.command().addAll(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=localhost"));
    keytool.command().addAll(List.of("-keystore", store.toString(), "-storepass", PASSWORD));
    assertThat(keytool.start().waitFor()).isZero();
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          exchange.sendResponseHeaders(404, -1);
          exchange.close();
        });
    server.start();
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  @Test
  void anUnknownCertificateOfOoziesNamesTheTrustStore() {
    Howdah howdah = Howdah.in(folder).with("OOZIE_URL", "https://" + address() + "/oozie");

    assertThat(howdah.run("status", "p").exited(3).stderr())
        .contains("HOWDAH_OPTS=-Djavax.net.ssl.trustStore=FILE");
    assertThat(requests).hasValue(0);

    howdah
        .with(
            "HOWDAH_OPTS",
            "-Djavax.net.ssl.trustStore="
                + store
                + " -Djavax.net.ssl.trustStorePassword="
                + PASSWORD)
        .run("status", "p");
    assertThat(requests).hasPositiveValue();
  }

  @Test
  void hadoopsClientsTrustWhatSslClientXmlNames() throws IOException {
    Howdah howdah = Howdah.in(folder).with("HADOOP_CONF_DIR", folder.toString());
    String table = "swebhdfs://" + address() + "/table";

    howdah.run("cat", table);
    assertThat(requests).hasValue(0);

    Files.writeString(
        folder.resolve("ssl-client.xml"),
        """
        <configuration>
          <property><name>ssl.client.truststore.location</name><value>%s</value></property>
          <property><name>ssl.client.truststore.password</name><value>%s</value></property>
        </configuration>
        """
            .formatted(store, PASSWORD));
    howdah.run("cat", table);
    assertThat(requests).hasPositiveValue();
  }

  private String address() {
    return "localhost:" + server.getAddress().getPort();
  }
}
