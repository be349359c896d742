package io.howdah.cluster;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import org.apache.hadoop.security.authentication.client.Authenticator;
import org.apache.hadoop.security.authentication.client.KerberosAuthenticator;
import org.apache.hadoop.security.authentication.client.PseudoAuthenticator;
import org.apache.oozie.client.AuthOozieClient;
import org.apache.oozie.client.OozieClientException;
import org.jspecify.annotations.Nullable;

/** Oozie's client, made to send each request once, as the same user that Hadoop sees. */
final class OozieConnection extends AuthOozieClient {
  private final String user;

  /**
   * @param authentication as {@code OOZIE_AUTH} has it; null for Kerberos where the server asks
   */
  OozieConnection(String url, String user, @Nullable String authentication) {
    super(url, authentication);
    this.user = user;
  }

  /** The client's own retries sleep, and print stack traces. */
  @Override
  protected HttpURLConnection createRetryableConnection(URL url, String method) throws IOException {
    try {
      HttpURLConnection connection = createConnection(url, method);
      if (connection.getDoOutput()) {
        // The JDK silently repeats a request whose reply is lost, unless its body is streamed.
        connection.setChunkedStreamingMode(0);
      }
      return connection;
    } catch (OozieClientException e) {
      throw new IOException(e);
    }
  }

  @Override
  protected Authenticator getAuthenticator() throws OozieClientException {
    Authenticator chosen = super.getAuthenticator();
    if (chosen instanceof KerberosAuthenticator) {
      return new KerberosAuthenticator() {
        @Override
        protected Authenticator getFallBackAuthenticator() {
          return byName();
        }
      };
    }
    return chosen instanceof PseudoAuthenticator ? byName() : chosen;
  }

  private Authenticator byName() {
    return new PseudoAuthenticator() {
      @Override
      protected String getUserName() {
        return user;
      }
    };
  }
}
