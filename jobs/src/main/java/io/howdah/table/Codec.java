package io.howdah.table;

import io.howdah.error.RunException;
import io.howdah.text.BlockStream;
import io.howdah.text.TextSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.util.ReflectionUtils;

/** How a text file is compressed. Its first bytes decide wherever they can, not its name. */
enum Codec {
  NONE,
  GZIP,
  BZIP2,
  DEFLATE;

  private static final int BUFFER_BYTES = 64 << 10;
  private static final Pattern BZIP2_START = Pattern.compile("BZh[1-9](1AY&SY|\\x17rE8P)");

  /**
   * @param signature the file's first bytes, each as one character
   */
  static Codec detect(Path file, String signature) {
    if (signature.startsWith("\u001f\u008b")) {
      return GZIP;
    }
    if (BZIP2_START.matcher(signature).lookingAt()) {
      return BZIP2;
    }
    // Of zlib's headers, only the usual one cannot start a text.
    boolean deflate = file.getName().endsWith(".deflate") || signature.startsWith("x\u009c");
    return deflate && !signature.isEmpty() ? DEFLATE : NONE;
  }

  static OutputStream gzip(OutputStream out) throws IOException {
    return new GZIPOutputStream(out, BUFFER_BYTES);
  }

  /** The file's bytes once unpacked. Damage is reported with the file's name. */
  TextSource unpack(TextSource packed, Path file, Configuration configuration) {
    if (this == NONE) {
      return packed;
    }
    Class<? extends CompressionCodec> type =
        this == GZIP ? GzipCodec.class : this == BZIP2 ? BZip2Codec.class : DefaultCodec.class;
    CompressionCodec codec = ReflectionUtils.newInstance(type, configuration);
    return packed.through(
        in -> {
          try {
            return new Unpacking(
                codec.createInputStream(new BufferedInputStream(in, BUFFER_BYTES)), file, this);
          } catch (IOException e) {
            throw damaged(file, e);
          }
        });
  }

  private RunException damaged(Path file, Exception cause) {
    return new RunException(
        StoredFile.shown(file)
            + " cannot be unpacked as "
            + name().toLowerCase(Locale.ROOT)
            + "; it may be truncated or damaged: "
            + cause.getMessage()
            + "\n  fix: copy or compress the file again",
        cause);
  }

  private static final class Unpacking extends BlockStream {
    private final InputStream in;
    private final Path file;
    private final Codec codec;

    Unpacking(InputStream in, Path file, Codec codec) {
      this.in = in;
      this.file = file;
      this.codec = codec;
    }

    @Override
    public int read(byte[] target, int start, int length) {
      try {
        return in.read(target, start, length);
      } catch (IOException | IndexOutOfBoundsException e) {
        throw codec.damaged(file, e);
      }
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
