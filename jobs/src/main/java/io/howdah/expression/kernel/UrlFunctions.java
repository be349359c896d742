package io.howdah.expression.kernel;

import io.howdah.bytes.ByteSink;
import io.howdah.bytes.Span;
import io.howdah.bytes.Utf8;
import io.howdah.value.Url;

/** The functions of URLs. */
public final class UrlFunctions {
  private UrlFunctions() {}

  /** Reads a form's encoding, in which {@code +} is a space. */
  public static final class Decode extends Strict.OfText {
    private final ByteSink bytes = new ByteSink();

    Decode(Call call) {
      super(call);
    }

    @Override
    void apply(int row) {
      decode(textAt(0).get(row, text));
      text.set(bytes);
      if (Utf8.firstInvalid(bytes.buffer(), 0, bytes.size()) < bytes.size()) {
        // As in Spark, bytes that are no UTF-8 become U+FFFD.
        text.set(text.toString());
      }
      begin();
      append(text);
      finish(row);
    }

    private void decode(Span encoded) {
      bytes.clear();
      bytes.reserve(encoded.length());
      byte[] out = bytes.buffer();
      int size = 0;
      for (int at = 0; at < encoded.length(); ) {
        byte next = encoded.at(at);
        out[size++] = next == '%' ? escaped(encoded, at) : next == '+' ? (byte) ' ' : next;
        at += next == '%' ? "%20".length() : 1;
      }
      bytes.size(size);
    }

    private byte escaped(Span encoded, int at) {
      int value = Url.escaped(encoded, at);
      if (value < 0) {
        throw bad(
            encoded,
            "has a % without two hexadecimal digits",
            "write % itself as %25, or filter such rows out first");
      }
      return (byte) value;
    }
  }

  /** A part of a URL, or with a key the first such parameter of its query. */
  public static final class Parse extends Strict.OfText {
    private final Url url = new Url();
    private final Url.Part part;
    private final Span key = new Span();

    Parse(Call call) {
      super(call);
      part = Url.Part.valueOf(call.constant(1));
    }

    @Override
    void apply(int row) {
      if (!url.read(textAt(0).get(row, text))) {
        throw bad(
            text,
            "is not a URL",
            "escape its spaces and odd signs, as in replace(x, ' ', '%20'), or use regexp_extract");
      }
      Span found = url.part(part);
      setUnlessEmpty(row, argumentCount() > 2 ? parameter(found, textAt(2).get(row, key)) : found);
    }

    private static Span parameter(Span query, Span key) {
      for (int start = 0, end; start < query.length(); start = end + 1) {
        end = query.find((byte) '&', start);
        int sign = start + key.length();
        if (sign < end && query.at(sign) == '=' && query.holds(key, start)) {
          return query.set(query, sign + 1, end);
        }
      }
      return query.set(query, 0, 0);
    }
  }
}
