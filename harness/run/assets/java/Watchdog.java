package playgrade;

import java.time.Duration;

/**
 * Ends a turn that takes too long. While the program can run it is charged processor time, so a
 * busy machine changes nothing; while it is blocked it is charged time on the clock.
 */
final class Watchdog implements Runnable {
  private static final int TICK = 50;
  /** Ticks with no processor time after which a runnable thread must be blocked in the system. */
  private static final int STALLED = 40;

  private final Thread main = Thread.currentThread();

  static void start() {
    Thread thread = new Thread(Thread.currentThread().getThreadGroup().getParent(), new Watchdog(), "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    Run watched = null;
    long turn = -1, lastCpu = -1, busy = 0, idle = 0, stalls = 0;
    for (; ; ) {
      java.util.concurrent.locks.LockSupport.parkNanos(TICK * 1_000_000L);
      Run run = Host.run;
      if (run == null || run != watched || run.turn != turn || run.awaitsGrader || isBetweenGames(run)) {
        watched = run;
        turn = run == null ? -1 : run.turn;
        lastCpu = -1;
        busy = idle = stalls = 0;
        continue;
      }
      try {
        // This hands over the games before a slow one, and finds out if the grader has been killed.
        Channel.record("busy");
        Channel.flush();
        long cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
        long used = lastCpu < 0 ? 0 : cpu - lastCpu;
        lastCpu = cpu;
        stalls = used > 10 ? 0 : stalls + 1;
        busy += used;
        if (!anyRunnable() || (stalls > STALLED && used == 0 && isInNativeCall())) idle += TICK;
      } catch (OutOfMemoryError full) {
        busy += TICK;
      }
      if (busy + idle > run.turnMillis) run.end(run.mainHasEnded ? "threads" : busy > idle ? "time" : "idle", true);
    }
  }

  /** A program can also spin after its game has been stopped, in a `finally` block. */
  private boolean isBetweenGames(Run run) {
    if (!run.ended) return false;
    for (StackTraceElement frame : main.getStackTrace()) if (frame.getMethodName().equals("launch")) return false;
    return true;
  }

  private boolean anyRunnable() {
    Thread[] threads = new Thread[256];
    ThreadGroup group = main.getThreadGroup();
    int count = (group == null ? Thread.currentThread().getThreadGroup() : group).enumerate(threads);
    for (int i = 0; i < count; i++) {
      Thread thread = threads[i];
      boolean isProgram = thread.getThreadGroup() != Thread.currentThread().getThreadGroup()
          && !thread.getName().equals("DestroyJavaVM");
      if (isProgram && thread.getState() == Thread.State.RUNNABLE) return true;
    }
    return false;
  }

  private boolean isInNativeCall() {
    StackTraceElement[] stack = main.getStackTrace();
    return stack.length > 0 && stack[0].isNativeMethod();
  }
}
