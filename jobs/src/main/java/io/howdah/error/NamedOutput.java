package io.howdah.error;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;

/** A stream to a local file whose failures name the file, which the system's own do not. */
public final class NamedOutput extends FileOutputStream {
  private final File file;

  public NamedOutput(File file) throws FileNotFoundException {
    super(file);
    this.file = file;
  }

  public static FileSystemException naming(Object file, IOException failure) {
    return failure instanceof FileSystemException
        ? (FileSystemException) failure
        : (FileSystemException)
            new FileSystemException(file.toString(), null, failure.getMessage()).initCause(failure);
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte});
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    try {
      super.write(bytes, start, length);
    } catch (IOException e) {
      throw naming(file, e);
    }
  }
}
