package playgrade.standin;

import playgrade.*;

/** Gives what java.util.SplittableRandom gives, unless the game prescribes the draw. */
public final class SplittableRandom implements java.util.random.RandomGenerator {
  private final java.util.SplittableRandom own;
  /** Stands for the state of `own`: where it began, and how many steps it has taken. */
  private long state;

  public SplittableRandom() { this(Host.run.chance.entropy.nextLong()); }
  public SplittableRandom(long seed) { this(new java.util.SplittableRandom(seed), seed); }

  private SplittableRandom(java.util.SplittableRandom own, long state) {
    this.own = own;
    this.state = state;
  }

  public SplittableRandom split() { return new SplittableRandom(step().split(), state * Chance.GOLDEN); }
  @Override public long nextLong() { return step().nextLong(); }
  @Override public int nextInt() { return step().nextInt(); }
  @Override public int nextInt(int bound) { return (int) Host.run.chance.whole(state, bound, step().nextInt(bound)); }
  @Override public double nextDouble() { return Host.run.chance.fraction(state, step().nextDouble()); }

  @Override
  public int nextInt(int from, int to) {
    return (int) (from + Host.run.chance.whole(state, (long) to - from, (long) step().nextInt(from, to) - from));
  }

  private java.util.SplittableRandom step() {
    state += Chance.GOLDEN;
    return own;
  }
}
