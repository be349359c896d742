package io.howdah.sandbox;

import static java.util.Objects.requireNonNull;

import io.howdah.sandbox.folder.Folder;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes Hadoop's and Oozie's configuration: {@code settings.properties}, then the user's own. */
final class Settings {
  private static final Pattern PLACEHOLDER = Pattern.compile("@([a-z-]+)@");

  private Settings() {}

  static void write(Folder folder, Ports ports, Map<String, String> overrides) throws IOException {
    Map<String, String> settings = defaults(folder, ports);
    settings.putAll(overrides);
    Map<Path, Map<String, String>> files = new HashMap<>();
    settings.forEach(
        (key, value) ->
            files.computeIfAbsent(fileOf(key, folder), file -> new TreeMap<>()).put(key, value));

    Files.createDirectories(folder.hadoopConf());
    Files.createDirectories(folder.oozieConf().resolve("action-conf"));
    for (Map.Entry<Path, Map<String, String>> file : files.entrySet()) {
      writeXml(file.getKey(), file.getValue());
    }
    Files.writeString(folder.serverLog4j(), Resources.text("server-log4j.properties"));
    Files.writeString(
        folder.hadoopConf().resolve("log4j.properties"), Resources.text("client-log4j.properties"));
  }

  private static Map<String, String> defaults(Folder folder, Ports ports) throws IOException {
    Map<String, String> values = new HashMap<>(ports.byName());
    values.put("user", System.getProperty("user.name"));
    values.put("data", folder.data().toString());
    values.put("logs", folder.logs().toString());
    values.put("scratch", folder.scratch().toString());
    values.put("hadoop-conf", folder.hadoopConf().toString());
    values.put("hadoop-jars", folder.hadoopJars());
    values.put("container-options", "@" + folder.containerOptions());

    Properties template = new Properties();
    template.load(new StringReader(Resources.text("settings.properties")));
    Map<String, String> defaults = new HashMap<>();
    for (String key : template.stringPropertyNames()) {
      defaults.put(fill(key, values), fill(template.getProperty(key), values));
    }
    return defaults;
  }

  private static String fill(String text, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(values.get(name.group(1)))));
  }

  private static Path fileOf(String key, Folder folder) {
    if (key.startsWith("oozie.")) {
      return folder.oozieConf().resolve("oozie-site.xml");
    } else if (key.startsWith("yarn.scheduler.capacity.")) {
      return folder.hadoopConf().resolve("capacity-scheduler.xml");
    } else if (key.startsWith("mapred") || key.startsWith("yarn.app.mapreduce.")) {
      return folder.hadoopConf().resolve("mapred-site.xml");
    } else if (key.startsWith("yarn.")) {
      return folder.hadoopConf().resolve("yarn-site.xml");
    }
    return folder.hadoopConf().resolve(key.startsWith("dfs.") ? "hdfs-site.xml" : "core-site.xml");
  }

  private static void writeXml(Path file, Map<String, String> properties) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      XMLStreamWriter xml = XMLOutputFactory.newFactory().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartElement("configuration");
      for (Map.Entry<String, String> property : properties.entrySet()) {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("property");
        writeElement(xml, "name", property.getKey());
        writeElement(xml, "value", property.getValue());
        xml.writeEndElement();
      }
      xml.writeCharacters("\n");
      xml.writeEndElement();
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException("cannot write " + file, e);
    }
  }

  private static void writeElement(XMLStreamWriter xml, String name, String text)
      throws XMLStreamException {
    xml.writeStartElement(name);
    xml.writeCharacters(text);
    xml.writeEndElement();
  }
}
