package io.howdah.oozie.client;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import org.apache.hadoop.security.authentication.client.AuthenticatedURL;
import org.apache.hadoop.security.authentication.client.AuthenticationException;
import org.apache.hadoop.security.authentication.client.Authenticator;
import org.apache.hadoop.security.authentication.client.KerberosAuthenticator;
import org.apache.hadoop.security.authentication.client.PseudoAuthenticator;
import org.apache.oozie.client.AuthOozieClient;
import org.apache.oozie.client.OozieClientException;
import org.jspecify.annotations.Nullable;

/** Oozie's client, made to send each request once, as the same user that Hadoop sees. */
final class OozieConnection extends AuthOozieClient {
  /** Far less than a server lets a token live. */
  private static final Duration TOKEN_REUSE = Duration.ofMinutes(1);

  private final String user;
  private AuthenticatedURL.Token token = new AuthenticatedURL.Token();
  private Instant tokenIsStale = Instant.MIN;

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
      AuthenticatedURL.injectToken(connection, token(url));
      if (connection.getDoOutput()) {
        // The JDK silently repeats a request whose reply is lost, unless its body is streamed.
        connection.setChunkedStreamingMode(0);
      }
      return connection;
    } catch (OozieClientException | AuthenticationException e) {
      throw new IOException(e);
    }
  }

  /** The client would shake hands before every request; {@link #token} does so instead. */
  @Override
  protected Authenticator getAuthenticator() {
    return new PseudoAuthenticator() {
      @Override
      public void authenticate(URL url, AuthenticatedURL.Token unused) {}
    };
  }

  private synchronized AuthenticatedURL.Token token(URL url)
      throws IOException, OozieClientException, AuthenticationException {
    if (Instant.now().isAfter(tokenIsStale)) {
      token = new AuthenticatedURL.Token();
      chosenAuthenticator().authenticate(url, token);
      tokenIsStale = Instant.now().plus(TOKEN_REUSE);
    }
    return token;
  }

  private Authenticator chosenAuthenticator() throws OozieClientException {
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
