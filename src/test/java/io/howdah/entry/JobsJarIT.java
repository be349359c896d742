package io.howdah.entry;

import static org.assertj.core.api.Assertions.assertThat;

import io.howdah.testing.Howdah;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** What clusters load. */
class JobsJarIT {
  private static final int JAVA_8 = 52;

  @Test
  void holdsOnlyJava8BytecodeInHowdahsOwnPackages() throws IOException {
    try (JarFile jar =
        new JarFile(Howdah.CHECKOUT.resolve("jobs/target/howdah-jobs.jar").toFile())) {
      List<JarEntry> classes =
          jar.stream().filter(entry -> entry.getName().endsWith(".class")).toList();

      assertThat(classes)
          .extracting(JarEntry::getName)
          .contains("io/howdah/entry/JobsMain.class")
          .allMatch(name -> name.startsWith("io/howdah/"))
          .noneMatch(name -> name.contains("apache/hadoop"));
      for (JarEntry entry : classes) {
        try (InputStream in = jar.getInputStream(entry)) {
          assertThat((int) ByteBuffer.wrap(in.readNBytes(8)).getShort(6))
              .as(entry.getName())
              .isLessThanOrEqualTo(JAVA_8);
        }
      }
    }
  }
}
