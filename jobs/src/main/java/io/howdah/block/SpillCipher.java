package io.howdah.block;

import io.howdah.bytes.ByteSink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;

/** Encrypts one spill file's blocks, with a key that exists only in this task's memory. */
interface SpillCipher {
  SpillCipher NONE = (block, position) -> {};

  /** Encrypts or decrypts, in place, the block that has this position in the file. */
  void apply(ByteSink block, long position) throws IOException;

  /** AES in counter mode. The position starts the counter, so no two blocks share a key stream. */
  static SpillCipher withNewKey() throws IOException {
    try {
      SecretKey key = KeyGenerator.getInstance("AES").generateKey();
      Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
      return (block, position) -> {
        try {
          byte[] counter = ByteBuffer.allocate(cipher.getBlockSize()).putLong(position).array();
          cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(counter));
          cipher.doFinal(block.buffer(), 0, block.size(), block.buffer());
        } catch (GeneralSecurityException e) {
          throw new IOException("Cannot encrypt a spill", e);
        }
      };
    } catch (GeneralSecurityException e) {
      throw new IOException("This JVM has no AES to encrypt spills with", e);
    }
  }
}
