package io.howdah.bytes;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidClassException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.util.regex.Pattern;

/** Howdah's own objects as bytes, for one run's use. No other class is ever read back. */
public final class Serialized {
  private static final Pattern READABLE =
      Pattern.compile("(\\[+L)?(io\\.howdah\\.|java\\.(util|lang)\\.\\p{Upper}).*|\\[+\\w");

  private Serialized() {}

  public static byte[] write(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  public static <T> T read(InputStream bytes, Class<T> type) throws IOException {
    try {
      return type.cast(new OwnClasses(bytes).readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  private static final class OwnClasses extends ObjectInputStream {
    OwnClasses(InputStream in) throws IOException {
      super(in);
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass written)
        throws IOException, ClassNotFoundException {
      if (!READABLE.matcher(written.getName()).matches()) {
        throw new InvalidClassException(written.getName(), "is not a class of Howdah's");
      }
      return super.resolveClass(written);
    }
  }
}
