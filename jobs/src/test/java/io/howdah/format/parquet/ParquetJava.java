package io.howdah.format.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Writes files with parquet-java, and alters them into what other writers leave. */
final class ParquetJava {
  private static final int MAGIC_BYTES = 4;
  private static final int TAIL_BYTES = 8;

  private ParquetJava() {}

  static File write(
      File file,
      String schemaText,
      UnaryOperator<ExampleParquetWriter.Builder> options,
      int rows,
      ObjIntConsumer<Group> filler)
      throws IOException {
    MessageType schema = MessageTypeParser.parseMessageType(schemaText);
    try (var writer =
        options
            .apply(
                ExampleParquetWriter.builder(new LocalOutputFile(file.toPath())).withType(schema))
            .build()) {
      for (int i = 0; i < rows; i++) {
        Group row = new SimpleGroup(schema);
        filler.accept(row, i);
        writer.write(row);
      }
    }
    return file;
  }

  static Binary int96(long second, int nano) {
    return Binary.fromConstantByteArray(
        ByteBuffer.allocate(12)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putLong(Math.floorMod(second, 86_400) * 1_000_000_000L + nano)
            .putInt((int) Math.floorDiv(second, 86_400) + 2_440_588)
            .array());
  }

  static FileMetaData footer(File file) throws IOException {
    byte[] bytes = Files.readAllBytes(file.toPath());
    return Util.readFileMetaData(new ByteArrayInputStream(bytes, footerStart(bytes), bytes.length));
  }

  static void alterFooter(File file, Consumer<FileMetaData> change) throws IOException {
    FileMetaData footer = footer(file);
    change.accept(footer);
    byte[] bytes = Files.readAllBytes(file.toPath());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(bytes, 0, footerStart(bytes));
    finish(file, out, footer);
  }

  /** For a file of one page. The change takes its header and its body, and gives the new body. */
  static void alterPage(File file, BiFunction<PageHeader, byte[], byte[]> change)
      throws IOException {
    FileMetaData footer = footer(file);
    InputStream in = new ByteArrayInputStream(Files.readAllBytes(file.toPath()));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(in.readNBytes(MAGIC_BYTES));
    PageHeader header = Util.readPageHeader(in);
    byte[] body = change.apply(header, in.readNBytes(header.getCompressed_page_size()));
    header.setCompressed_page_size(body.length).unsetCrc();
    Util.writePageHeader(header, out);
    out.write(body);
    finish(file, out, footer);
  }

  /** Replaces the first of some bytes by as many others. */
  static void replace(File file, String old, String replacement) throws IOException {
    String bytes = Files.readString(file.toPath(), ISO_8859_1);
    assertThat(bytes).contains(old);
    int at = bytes.indexOf(old);
    Files.writeString(
        file.toPath(),
        bytes.substring(0, at) + replacement + bytes.substring(at + old.length()),
        ISO_8859_1);
  }

  private static int footerStart(byte[] bytes) {
    int tail = bytes.length - TAIL_BYTES;
    return tail - ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(tail);
  }

  private static void finish(File file, ByteArrayOutputStream out, FileMetaData footer)
      throws IOException {
    int start = out.size();
    Util.writeFileMetaData(footer, out);
    out.write(
        ByteBuffer.allocate(TAIL_BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(out.size() - start)
            .put("PAR1".getBytes(UTF_8))
            .array());
    Files.write(file.toPath(), out.toByteArray());
  }
}
