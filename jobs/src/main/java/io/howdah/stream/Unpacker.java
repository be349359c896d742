package io.howdah.stream;

import java.io.IOException;

/** Unpacks one whole block of a compression format. */
@FunctionalInterface
public interface Unpacker {
  /** Gives the number of bytes that it wrote, which the room has to allow. */
  int unpack(byte[] in, int start, int length, byte[] out, int target, int room) throws IOException;
}
