package playgrade;

import java.util.*;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** One game's time. Once every thread is waiting, it jumps to the end of the first pause. */
public final class Clock {
  /** Waits up to a millisecond for what would cut a pause short. */
  public interface Attempt {
    boolean succeeds() throws InterruptedException;
  }

  private record Alarm(long due, long order) implements Comparable<Alarm> {
    @Override
    public int compareTo(Alarm other) {
      return due != other.due ? Long.compare(due, other.due) : Long.compare(order, other.order);
    }
  }

  private final AtomicLong now;
  private final TreeSet<Alarm> alarms = new TreeSet<>();
  private long count;
  public volatile boolean isSeeded;

  Clock(long start) {
    now = new AtomicLong(start);
  }

  public long now() {
    return now.get();
  }

  /** Time passes with each look, so that a loop that waits for the clock ends. */
  public long read() {
    return now.getAndIncrement();
  }

  /** A program that seeds from the clock in each round needs the clock to have moved. */
  void passTypingTime() {
    synchronized (alarms) {
      if (isSeeded && alarms.isEmpty()) now.addAndGet(1000);
    }
  }

  public static void nap() {
    LockSupport.parkNanos(200_000);
  }

  /** True if the attempt, which may be null, succeeded before the time was up. */
  public boolean pause(long millis, Attempt attempt) throws InterruptedException {
    Run run = Host.run;
    // A wait for another process takes its real time.
    boolean maySkip = attempt == null || !Leftovers.hasProcesses;
    long start = System.nanoTime();
    Alarm alarm;
    synchronized (alarms) {
      alarms.add(alarm = new Alarm(now() + Math.min(millis, Long.MAX_VALUE / 2), count++));
    }
    try {
      for (; ; ) {
        if (run.ended || run.clock != this) throw run.stop();
        if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
        // Beside a thread that keeps computing, a pause takes its real time.
        boolean isDue = isFirst(alarm)
            && (maySkip && Threads.areOthersStill() || (System.nanoTime() - start) / 1_000_000 >= millis) && isFirst(alarm);
        if (attempt != null && attempt.succeeds()) return true;
        if (isDue && isFirst(alarm)) break;
        if (attempt == null) nap();
      }
      if (alarm.due > now()) now.set(alarm.due);
      return false;
    } finally {
      synchronized (alarms) {
        alarms.remove(alarm);
      }
    }
  }

  private boolean isFirst(Alarm alarm) {
    synchronized (alarms) {
      return alarms.first() == alarm;
    }
  }
}
