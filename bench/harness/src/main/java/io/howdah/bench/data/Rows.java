package io.howdah.bench.data;

import static io.howdah.bench.data.CsvWriter.ascii;

import java.time.LocalDate;
import java.util.stream.Stream;

/** The fields of each table's rows. Every value is a hash of the row's number or id. */
final class Rows {
  private static final byte[][] KINDS =
      asciiAll(Stream.of("view", "click", "cart", "order", "refund", "test"));
  private static final byte[][] DAYS =
      asciiAll(LocalDate.of(2026, 1, 1).datesUntil(LocalDate.of(2027, 1, 1)));
  private static final byte[] NAME = ascii("name");
  private static final byte[] CITY = ascii("city-");
  private static final byte[] SITE = ascii("example.org");
  private static final int URL_SEGMENTS = 8;
  private static final int HOT_USER = 7;

  /** A prime above any size, so that multiplying by it permutes the keys. */
  private static final long SHUFFLE = 2_654_435_761L;

  /** Each draw is independent of the others. */
  private enum Draw {
    REPEAT,
    EARLIER,
    USER,
    SHOP,
    KIND,
    DAY,
    AMOUNT,
    HOT,
    COUNTRY,
    CITY,
    PARENT,
    URL
  }

  private final CsvWriter out;
  private final int size;

  Rows(CsvWriter out, int size) {
    this.out = out;
    this.size = size;
  }

  void event(int row) {
    int id = repeatingId(row);
    event(id, anyUser(id));
  }

  /** 40% of the rows have one user. */
  void skewedEvent(int row) {
    int id = repeatingId(row);
    event(id, draw(Draw.HOT, id, 100) < 40 ? HOT_USER : anyUser(id));
  }

  /** Ten rows in eleven, which is half the size, have one user. */
  void hotEvent(int row) {
    event(row, row % 11 > 0 ? HOT_USER : anyUser(row));
  }

  void user(int row) {
    int user = (int) (row * SHUFFLE % (size / 2));
    out.field().put('u').number(user);
    out.field().put(NAME).number(user);
    out.field().put('c').number(draw(Draw.COUNTRY, user, 250));
  }

  void shop(int row) {
    out.field().put('s').number(row);
    out.field().put(CITY).number(draw(Draw.CITY, row, 10_000));
  }

  /** Two rows a child, each with a parent among the people who follow. */
  void parentage(int row) {
    int child = row / 2;
    out.field().put('p').number(child);
    out.field().put('p').number(child + 1 + draw(Draw.PARENT, row, size / 16));
  }

  /** A wide row, most of which is its key, so that no engine can drop the bulk at the scan. */
  void visit(int row) {
    out.field().put('v').number(row);
    out.field().put('u').number(anyUser(row));
    url(repeatingId(row));
    amount(row);
  }

  void page(int row) {
    url(row * 2);
    out.field().put(NAME).number(row);
  }

  /** Separate chains of three edges, whose closure is twice the table. */
  void link(int row) {
    int source = row + row / 3;
    url(source);
    url(source + 1);
  }

  private void event(int id, int user) {
    out.field().put('e').number(id);
    out.field().put('u').number(user);
    out.field().put('s').number(draw(Draw.SHOP, id, size / 100));
    out.field().put(KINDS[draw(Draw.KIND, id, KINDS.length)]);
    out.field().put(DAYS[draw(Draw.DAY, id, DAYS.length)]);
    amount(id);
  }

  private void amount(int id) {
    int cents = draw(Draw.AMOUNT, id, 100_000);
    out.field().number(cents / 100).put('.').digits(cents, 2);
  }

  private void url(int page) {
    out.field().put(SITE);
    for (int segment = 0; segment < URL_SEGMENTS; segment++) {
      out.put('/').letters(hash(Draw.URL, (long) page * URL_SEGMENTS + segment));
    }
  }

  /** One user in eleven is beyond the users table. */
  private int anyUser(int id) {
    return draw(Draw.USER, id, size / 2 + size / 20);
  }

  /** The row's own number or, for 30% of the rows, an earlier one. */
  private static int repeatingId(int row) {
    return draw(Draw.REPEAT, row, 100) < 30 ? draw(Draw.EARLIER, row, row) : row;
  }

  private static int draw(Draw draw, int id, int bound) {
    return (int) (((hash(draw, id) >>> 32) * bound) >>> 32);
  }

  /** SplitMix64, with a stream for each draw. */
  @SuppressWarnings("EnumOrdinal")
  private static long hash(Draw draw, long id) {
    long bits = (id + ((draw.ordinal() + 1L) << 40)) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  private static byte[][] asciiAll(Stream<?> values) {
    return values.map(value -> ascii(value.toString())).toArray(byte[][]::new);
  }
}
