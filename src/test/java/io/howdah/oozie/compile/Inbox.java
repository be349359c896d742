package io.howdah.oozie.compile;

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

/** Takes mail and HTTP calls on loopback. */
final class Inbox implements AutoCloseable {
  private final List<String> mails = new CopyOnWriteArrayList<>();
  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final ServerSocket smtp;
  private final HttpServer http;

  Inbox(int smtpPort) throws IOException {
    smtp = new ServerSocket(smtpPort, 10, InetAddress.getLoopbackAddress());
    new Thread(this::takeMail).start();
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    http.createContext(
        "/",
        call -> {
          calls.add(call.getRequestURI().toString());
          call.sendResponseHeaders(200, -1);
          call.close();
        });
    http.start();
  }

  String url() {
    return "http://localhost:" + http.getAddress().getPort() + "/hook";
  }

  List<String> mails() {
    return mails;
  }

  List<String> calls() {
    return calls;
  }

  @Override
  public void close() throws IOException {
    http.stop(0);
    smtp.close();
  }

  private void takeMail() {
    while (!smtp.isClosed()) {
      try (Socket sender = smtp.accept()) {
        converse(
            new BufferedReader(new InputStreamReader(sender.getInputStream(), UTF_8)),
            new PrintStream(sender.getOutputStream(), true, UTF_8));
      } catch (IOException hungUp) {
        // Either the inbox is closed, or that mail will be missed by whoever waits for it.
      }
    }
  }

  private void converse(BufferedReader in, PrintStream out) throws IOException {
    out.print("220 ready\r\n");
    for (String command = in.readLine(); command != null; command = in.readLine()) {
      if (command.equals("DATA")) {
        out.print("354 go on\r\n");
        mails.add(in.lines().takeWhile(line -> !line.equals(".")).collect(joining("\n")));
      }
      out.print(command.equals("QUIT") ? "221 bye\r\n" : "250 ok\r\n");
    }
  }
}
