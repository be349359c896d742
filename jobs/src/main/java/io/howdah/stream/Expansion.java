package io.howdah.stream;

import io.howdah.error.RunException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.UnaryOperator;

/**
 * Measures how many bytes a decoder makes of each stored one, at the start of a file. It looks at
 * the moments when the decoder asks for more, as it has then given all that it can.
 */
public final class Expansion {
  private static final int STEP_BYTES = 4 << 10;
  private static final long ENOUGH_STORED = 32 << 10;

  /** A decoder that lags also reads ahead, which only a longer stretch evens out. */
  private static final long ENOUGH_IF_LAGGING = 1 << 20;

  private static final long MOST_DECODED = 32 << 20;

  private final long enough;
  private long stored;
  private long decoded;

  /** Whether measuring is still to start, and from where it did. */
  private boolean waiting;

  private long storedBefore;
  private long decodedBefore;

  private Expansion(boolean lags) {
    waiting = lags;
    enough = lags ? ENOUGH_IF_LAGGING : ENOUGH_STORED;
  }

  /**
   * Decoded bytes for each stored one.
   *
   * @param lags whether the decoder holds a long stretch back until it has read beyond it
   */
  public static double of(TextSource source, UnaryOperator<TextSource> decoder, boolean lags) {
    return new Expansion(lags).measure(source, decoder);
  }

  private double measure(TextSource source, UnaryOperator<TextSource> decoder) {
    byte[] piece = new byte[STEP_BYTES];
    try (InputStream in = decoder.apply(source.through(Meter::new)).open(0)) {
      for (int count = 0; count >= 0 && decoded < MOST_DECODED; count = in.read(piece)) {
        decoded += count;
      }
      return ratio(decoded, stored);
    } catch (IOException | RunException enoughOrDamaged) {
      // Damage is for the task that meets it to report.
      return ratio(decoded - decodedBefore, stored - storedBefore);
    }
  }

  private static double ratio(long decodedBytes, long storedBytes) {
    return decodedBytes == 0 || storedBytes == 0 ? 1 : (double) decodedBytes / storedBytes;
  }

  private final class Meter extends BlockStream {
    private final InputStream in;

    Meter(InputStream in) {
      this.in = in;
    }

    @Override
    public int read(byte[] target, int start, int length) throws IOException {
      int count = in.read(target, start, Math.min(length, STEP_BYTES));
      if (count > 0) {
        note(count);
      }
      return count;
    }

    private void note(int count) throws EOFException {
      if (waiting && decoded > 0) {
        waiting = false;
        storedBefore = stored;
        decodedBefore = decoded;
      } else if (decoded > decodedBefore && stored - storedBefore >= enough) {
        throw new EOFException("That is enough");
      }
      stored += count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
