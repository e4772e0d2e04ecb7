package playgrade;

import java.io.IOException;
import java.util.*;

/** One game's chance: the source of whatever the program does not seed, and the draws to record and prescribe. */
public final class Chance {
  public static final long GOLDEN = 0x9E3779B97F4A7C15L;
  /** Neighbouring seeds give java.util.Random nearly the same first number, so the entropy is mixed. */
  private final long mixed = (Wire.IN.readInt() + 1L) * GOLDEN;
  public final java.util.Random entropy = new java.util.Random(mixed ^ mixed >>> 32);
  private final int mostRecorded = Wire.IN.readInt();
  private final String[] prescribed = Wire.strings();
  /** What each recorded draw gave, by the generator's state and what it was asked for. */
  private final Map<Long, Double> given = new HashMap<>();
  private int count, repeats;

  Chance() throws IOException {}

  /** A whole number below `range`, where the program's generator gave `own` from `state`. */
  public long whole(long state, long range, long own) { return (long) draw(state, range, own); }
  public double fraction(long state, double own) { return draw(state, 0, own); }

  /** For a source that the program cannot seed, so that its state never repeats. */
  public double fraction() {
    double own = entropy.nextDouble();
    return fraction(Double.doubleToLongBits(own), own);
  }

  private double draw(long state, long range, double own) {
    if (mostRecorded == 0) return own;
    long key = (state * GOLDEN + range) * GOLDEN + Double.doubleToLongBits(own);
    synchronized (Channel.class) {
      Double earlier = given.get(key);
      if (earlier != null) {
        if (repeats++ < mostRecorded) record("repeat");
        return earlier;
      }
      if (count >= mostRecorded) return own;
      double value = own;
      if (count < prescribed.length) {
        double fraction = Double.parseDouble(prescribed[count]);
        value = range == 0 ? fraction : Math.floor(fraction * range);
      }
      count++;
      given.put(key, value);
      record(range == 0 ? "draw 0 " + value : "draw " + range + " " + (long) value);
      return value;
    }
  }

  private static void record(String text) {
    if (!Host.run.ended) Channel.record(text);
  }
}
