package io.howdah.sandbox.server;

import io.howdah.sandbox.folder.Folder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.util.EnumSet;
import javax.servlet.DispatcherType;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.service.ConfigurationService;
import org.apache.oozie.service.Services;
import org.apache.oozie.service.WorkflowAppService;
import org.apache.oozie.servlet.AuthFilter;
import org.apache.oozie.servlet.CallbackServlet;
import org.apache.oozie.servlet.HostnameFilter;
import org.apache.oozie.servlet.V1JobsServlet;
import org.apache.oozie.servlet.V2AdminServlet;
import org.apache.oozie.servlet.V2JobServlet;
import org.apache.oozie.servlet.V2ValidateServlet;
import org.apache.oozie.servlet.VersionServlet;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.servlet.FilterHolder;
import org.eclipse.jetty.servlet.ServletContextHandler;

/** Oozie's services, and its REST API on a plain Jetty. */
final class Oozie {
  private final Server jetty = new Server();

  void start(Folder folder) throws Exception {
    Services services = new Services();
    uploadShareLib(folder, services.getConf().get(WorkflowAppService.SYSTEM_LIB_PATH));
    services.init();

    ServerConnector connector = new ServerConnector(jetty);
    connector.setHost(ConfigurationService.get("oozie.http.hostname"));
    connector.setPort(ConfigurationService.getInt("oozie.http.port"));
    jetty.addConnector(connector);
    jetty.setHandler(restApi());
    jetty.start();
  }

  String url() {
    return ConfigurationService.get("oozie.base.url");
  }

  void join() throws InterruptedException {
    jetty.join();
  }

  void stop() {
    Services services = Services.get();
    if (services != null) {
      services.destroy();
    }
  }

  /** Oozie's launcher is all that the supported actions need of the share lib. */
  private static void uploadShareLib(Folder folder, String root) throws IOException {
    Path target = new Path(root, "lib_20200101000000/oozie/oozie-sharelib-oozie.jar");
    try (DirectoryStream<java.nio.file.Path> jars =
            Files.newDirectoryStream(folder.oozieLib(), "oozie-sharelib-oozie-*.jar");
        OutputStream out = target.getFileSystem(new Configuration()).create(target)) {
      Files.copy(jars.iterator().next(), out);
    }
  }

  private static ServletContextHandler restApi() {
    ServletContextHandler api = new ServletContextHandler();
    api.setContextPath("/oozie");
    api.addServlet(VersionServlet.class, "/versions");
    api.addServlet(CallbackServlet.class, "/callback/*");
    api.addServlet(V2AdminServlet.class, "/v2/admin/*");
    api.addServlet(V1JobsServlet.class, "/v2/jobs");
    api.addServlet(V2JobServlet.class, "/v2/job/*");
    api.addServlet(V2ValidateServlet.class, "/v2/validate/*");

    EnumSet<DispatcherType> requests = EnumSet.of(DispatcherType.REQUEST);
    api.addFilter(HostnameFilter.class, "/*", requests);
    FilterHolder authentication = new FilterHolder(AuthFilter.class);
    api.addFilter(authentication, "/versions", requests);
    api.addFilter(authentication, "/v2/*", requests);
    return api;
  }
}
