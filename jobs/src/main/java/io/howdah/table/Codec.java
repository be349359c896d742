package io.howdah.table;

import io.howdah.error.RunException;
import io.howdah.text.BlockStream;
import io.howdah.text.TextSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;

/** How a text file is compressed. Its first bytes decide wherever they can, not its name. */
enum Codec {
  NONE("", ""),
  GZIP(".gz", "\\x1f\\x8b"),
  BZIP2(".bz2", "BZh[1-9](1AY&SY|\\x17rE8P)"),
  DEFLATE(".deflate", "x\\x9c");

  private static final int BUFFER_BYTES = 64 << 10;

  private final String extension;
  private final Pattern start;

  Codec(String extension, String start) {
    this.extension = extension;
    this.start = Pattern.compile(start);
  }

  String extension() {
    return extension;
  }

  /**
   * @param signature the file's first bytes, each as one character
   */
  static Codec detect(Path file, String signature) {
    if (signature.isEmpty()) {
      return NONE;
    }
    for (Codec codec : Arrays.asList(GZIP, BZIP2, DEFLATE)) {
      Matcher start = codec.start.matcher(signature);
      boolean named = file.getName().endsWith(codec.extension);
      // The name decides for a file cut short in its signature, and for zlib's other headers.
      if (start.lookingAt() || (named && (start.hitEnd() || codec == DEFLATE))) {
        return codec;
      }
    }
    return NONE;
  }

  static OutputStream gzip(OutputStream out) throws IOException {
    return new GZIPOutputStream(out, BUFFER_BYTES);
  }

  /** The file's bytes once unpacked. Damage is reported with the file's name. */
  TextSource unpack(TextSource packed, Path file, Configuration configuration) {
    if (this == NONE) {
      return packed;
    }
    return packed.through(
        in -> {
          try {
            return new Unpacking(
                open(new BufferedInputStream(in, BUFFER_BYTES), configuration), file, this);
          } catch (IOException e) {
            throw damaged(file, e);
          }
        });
  }

  private InputStream open(InputStream packed, Configuration configuration) throws IOException {
    if (this == BZIP2) {
      // Hadoop's own reader takes some truncated files for whole ones.
      return new BZip2CompressorInputStream(packed, /* decompressConcatenated= */ true);
    }
    DefaultCodec codec = this == GZIP ? new GzipCodec() : new DefaultCodec();
    codec.setConf(configuration);
    return codec.createInputStream(packed);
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
