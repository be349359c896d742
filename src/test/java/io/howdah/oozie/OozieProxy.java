package io.howdah.oozie;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Passes every request on to Oozie, and notes it. */
public final class OozieProxy implements AutoCloseable {
  private final URI oozie;
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final List<String> dropped = new CopyOnWriteArrayList<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final boolean lossy;

  public static OozieProxy faithful(String oozieUrl) throws IOException {
    return new OozieProxy(oozieUrl, false);
  }

  /** Hangs up in place of the reply to each request that changes anything. */
  static OozieProxy lossy(String oozieUrl) throws IOException {
    return new OozieProxy(oozieUrl, true);
  }

  private OozieProxy(String oozieUrl, boolean lossy) throws IOException {
    this.lossy = lossy;
    oozie = URI.create(oozieUrl);
    server.createContext("/", this::forward);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + oozie.getPath();
  }

  /** The methods of the requests whose replies were dropped. */
  List<String> dropped() {
    return dropped;
  }

  /** The requests since the last call, each as its method and URI. */
  public List<String> takeRequests() {
    List<String> taken = List.copyOf(requests);
    requests.clear();
    return taken;
  }

  private void forward(HttpExchange exchange) throws IOException {
    String method = exchange.getRequestMethod();
    requests.add(method + " " + exchange.getRequestURI());
    HttpRequest.Builder request =
        HttpRequest.newBuilder(oozie.resolve(exchange.getRequestURI()))
            .method(
                method,
                HttpRequest.BodyPublishers.ofByteArray(exchange.getRequestBody().readAllBytes()));
    for (String header : List.of("Content-Type", "Cookie")) {
      exchange
          .getRequestHeaders()
          .getOrDefault(header, List.of())
          .forEach(value -> request.header(header, value));
    }
    try (exchange) {
      HttpResponse<byte[]> reply =
          client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()).join();
      if (lossy && (method.equals("POST") || method.equals("PUT"))) {
        dropped.add(method);
        return;
      }
      exchange.getResponseHeaders().put("Set-Cookie", reply.headers().allValues("Set-Cookie"));
      exchange.sendResponseHeaders(
          reply.statusCode(), reply.body().length == 0 ? -1 : reply.body().length);
      exchange.getResponseBody().write(reply.body());
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
