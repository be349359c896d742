package io.howdah.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;

/**
 * Text in another encoding, as UTF-8. What is invalid there stays invalid here, so that it spoils
 * one row and not the file.
 */
public final class Transcoder extends BlockStream {
  private static final String LONE_SURROGATE = String.valueOf(Character.MIN_LOW_SURROGATE);
  private static final byte NEVER_IN_UTF_8 = (byte) 0xff;
  private static final int CHARS = 1 << 13;

  private final Reader reader;
  private final CharsetEncoder encoder = UTF_8.newEncoder();
  private final CharBuffer chars = CharBuffer.allocate(CHARS);
  private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARS);
  private int served;

  private Transcoder(InputStream in, Charset encoding) {
    reader =
        new InputStreamReader(
            in,
            encoding
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(LONE_SURROGATE));
  }

  public static TextSource toUtf8(TextSource source, Charset encoding) {
    return encoding.equals(UTF_8) ? source : source.through(in -> new Transcoder(in, encoding));
  }

  @Override
  public int read(byte[] target, int start, int length) throws IOException {
    while (served == bytes.position()) {
      if (!encodeMore()) {
        return -1;
      }
    }
    int count = Math.min(length, bytes.position() - served);
    System.arraycopy(bytes.array(), served, target, start, count);
    served += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private boolean encodeMore() throws IOException {
    boolean ended = reader.read(chars) < 0;
    served = 0;
    bytes.clear();
    chars.flip();
    while (encoder.reset().encode(chars, bytes, ended).isError()) {
      chars.get();
      bytes.put(NEVER_IN_UTF_8);
    }
    chars.compact();
    return !ended || bytes.position() > 0;
  }
}
