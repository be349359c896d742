package io.howdah.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A web hook and a mail server on loopback, which keep what they are sent. */
final class Listeners implements AutoCloseable {
  private final HttpServer hook =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final ServerSocket mail;
  private final List<String> received = new CopyOnWriteArrayList<>();

  Listeners(int smtpPort) throws IOException {
    hook.createContext(
        "/",
        exchange -> {
          received.add(exchange.getRequestURI().toString());
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    hook.start();
    mail = new ServerSocket(smtpPort, 0, InetAddress.getLoopbackAddress());
    new Thread(this::serveMail).start();
  }

  /** The section of a pipeline that sends its notices here. */
  String notifySection() {
    return "notify: {email: etl@example.org, url: 'http://127.0.0.1:"
        + hook.getAddress().getPort()
        + "/hook'}\n";
  }

  /** Waits for one call or mail that holds all these texts. */
  void await(String... texts) throws Exception {
    Project.await(
        () -> received.stream().anyMatch(notice -> Stream.of(texts).allMatch(notice::contains)),
        true);
  }

  private void serveMail() {
    while (!mail.isClosed()) {
      try (Socket sender = mail.accept()) {
        takeMail(
            new BufferedReader(new InputStreamReader(sender.getInputStream(), UTF_8)),
            new PrintStream(sender.getOutputStream(), true, UTF_8));
      } catch (IOException closed) {
        // The test is over, or the sender gave up.
      }
    }
  }

  private void takeMail(BufferedReader in, PrintStream out) throws IOException {
    out.print("220 ready\r\n");
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (line.equals("DATA")) {
        out.print("354 go on\r\n");
        received.add(in.lines().takeWhile(text -> !text.equals(".")).collect(joining("\n")));
      }
      out.print(line.equals("QUIT") ? "221 bye\r\n" : "250 ok\r\n");
    }
  }

  @Override
  public void close() throws IOException {
    hook.stop(0);
    mail.close();
  }
}
