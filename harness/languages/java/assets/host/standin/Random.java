package playgrade.standin;

import playgrade.*;

/** Gives what java.util.Random gives, unless the game prescribes the draw. */
public class Random extends java.util.Random {
  private static final long INTS = 1L << 32, MULTIPLIER = 0x5DEECE66DL, MASK = (1L << 48) - 1;
  /** One kind of draw may be built on another, which is then no draw of its own. */
  private boolean isNested;
  /** A copy of the private state of java.util.Random, whose steps are part of its contract. */
  private long state;

  /** Until then, a seed is the host's own. */
  private boolean isMade;

  public Random() {
    super(Host.run.chance.entropy.nextLong());
    isMade = true;
  }

  public Random(long seed) {
    super(seed);
    isMade = Host.run.clock.isSeeded = true;
  }

  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(seed);
    if (isMade) Host.run.clock.isSeeded = true;
    state = (seed ^ MULTIPLIER) & MASK;
  }

  @Override
  protected int next(int bits) {
    state = (state * MULTIPLIER + 11) & MASK;
    return super.next(bits);
  }

  @Override public int nextInt(int bound) { return (int) whole(bound, super.nextInt(bound)); }
  @Override public int nextInt() { return (int) (whole(INTS, super.nextInt() + INTS / 2) - INTS / 2); }
  @Override public boolean nextBoolean() { return whole(2, super.nextBoolean() ? 1 : 0) == 1; }
  @Override public double nextDouble() { return fraction(super.nextDouble()); }
  @Override public float nextFloat() { return Math.min((float) fraction(super.nextFloat()), Math.nextDown(1f)); }

  @Override
  public int nextInt(int from, int to) {
    long own;
    isNested = true;
    try {
      own = super.nextInt(from, to);
    } finally {
      isNested = false;
    }
    return (int) (from + whole((long) to - from, own - from));
  }

  private long whole(long range, long own) { return isNested ? own : Host.run.chance.whole(state, range, own); }
  private double fraction(double own) { return Host.run.chance.fraction(state, own); }
}
