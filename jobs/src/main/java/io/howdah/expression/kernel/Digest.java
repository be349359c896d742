package io.howdah.expression.kernel;

import io.howdah.bytes.Span;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** {@code md5}, and {@code sha2} with its bits, of text's UTF-8, in lower-case hexadecimal. */
public final class Digest extends Strict.OfText {
  private static final byte[] HEX = Span.of("0123456789abcdef").buffer();

  private final MessageDigest digest;
  private final byte[] hash;
  private final Span spelt;

  Digest(Call call) throws NoSuchAlgorithmException {
    super(call);
    digest = MessageDigest.getInstance(argumentCount() == 1 ? "MD5" : "SHA-" + call.constant(1));
    hash = new byte[digest.getDigestLength()];
    spelt = new Span().set(new byte[2 * hash.length], 0, 2 * hash.length);
  }

  @Override
  void apply(int row) {
    textAt(0).get(row, text);
    digest.update(text.buffer(), text.start(), text.length());
    try {
      digest.digest(hash, 0, hash.length);
    } catch (DigestException e) {
      throw new IllegalStateException(e);
    }
    spell(hash, spelt.buffer());
    begin();
    append(spelt);
    finish(row);
  }

  private static void spell(byte[] bytes, byte[] out) {
    for (int i = 0; i < bytes.length; i++) {
      out[2 * i] = HEX[(bytes[i] >> 4) & 0xf];
      out[2 * i + 1] = HEX[bytes[i] & 0xf];
    }
  }
}
