package io.howdah.bench.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A table whose length is a percentage of the benchmark's size. */
public enum Table {
  EVENTS("id,user,shop,kind,day,amount", 100, Rows::event),
  SKEWED("id,user,shop,kind,day,amount", 100, Rows::skewedEvent),
  USERS("user,name,country", 50, Rows::user),
  SHOPS("shop,city", 1, Rows::shop),
  FAMILY("child,parent", 50, Rows::parentage),
  HOT("id,user,shop,kind,day,amount", 55, Rows::hotEvent),
  VISITS("id,user,url,amount", 100, Rows::visit),
  PAGES("url,title", 35, Rows::page),
  LINKS("source,target", 55, Rows::link);

  private final String header;
  private final int percent;

  @SuppressWarnings("ImmutableEnumChecker") // Method references hold no state.
  private final Shape shape;

  Table(String header, int percent, Shape shape) {
    this.header = header;
    this.percent = percent;
    this.shape = shape;
  }

  /** The name in pipelines, queries and file names. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String fileName(Layout layout) {
    return label() + "." + layout.extension();
  }

  void writeCsv(Path file, int size, Layout layout) throws IOException {
    try (CsvWriter out = new CsvWriter(Files.newOutputStream(file), layout)) {
      for (String column : header.split(",", -1)) {
        out.field().put(CsvWriter.ascii(column));
      }
      out.endRow();
      Rows rows = new Rows(out, size);
      long length = (long) size * percent / 100;
      for (int row = 0; row < length; row++) {
        shape.write(rows, row);
        out.endRow();
      }
    }
  }

  private interface Shape {
    void write(Rows rows, int row);
  }
}
