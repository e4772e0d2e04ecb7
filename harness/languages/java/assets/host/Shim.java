package playgrade;

import java.io.*;
import java.net.URL;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

/**
 * Stand-ins for the JDK methods that would end the host, waste time, or make a game unrepeatable.
 * stand-ins.ts lists them, and redirects.ts points the program's calls here. An instance method takes its receiver first.
 */
public final class Shim {
  public static void exit(int status) {
    Leftovers.runShutdownHooks();
    halt(null, status);
  }

  public static void halt(Runtime runtime, int status) {
    Host.run.end(null, status);
    throw Host.run.stop();
  }

  public static void exit(Runtime runtime, int status) { exit(status); }
  public static void addShutdownHook(Runtime runtime, Thread hook) { Leftovers.SHUTDOWN_HOOKS.add(hook); }
  public static boolean removeShutdownHook(Runtime runtime, Thread hook) { return Leftovers.SHUTDOWN_HOOKS.remove(hook); }

  public static void setDefault(TimeZone zone) {
    Leftovers.hasTimeZone = true;
    TimeZone.setDefault(zone);
  }

  /** Threads are numbered through the life of a JVM. */
  public static String getName(Thread thread) {
    Leftovers.isLasting |= thread.getName().matches("(Thread|pool)-\\d.*");
    return thread.getName();
  }

  // Chance

  public static double random() { return Host.run.chance.fraction(); }
  public static void shuffle(List<?> list) { Collections.shuffle(list, new playgrade.standin.Random()); }
  public static java.util.random.RandomGenerator getDefault() { return new playgrade.standin.Random(); }

  public static UUID randomUUID() {
    Random entropy = Host.run.chance.entropy;
    return new UUID(entropy.nextLong() & ~0xF000L | 0x4000L, entropy.nextLong() >>> 2 | Long.MIN_VALUE);
  }

  // Time

  public static long currentTimeMillis() { return Host.run.clock.read(); }
  public static long nanoTime() { return Host.run.clock.read() * 1_000_003L; }
  public static Calendar getInstance() { return new playgrade.standin.GregorianCalendar(); }
  public static Instant nowInstant() { return Instant.ofEpochMilli(currentTimeMillis()); }
  public static ZonedDateTime nowZonedDateTime() { return nowInstant().atZone(ZoneId.systemDefault()); }
  public static OffsetDateTime nowOffsetDateTime() { return nowZonedDateTime().toOffsetDateTime(); }
  public static LocalDateTime nowLocalDateTime() { return nowZonedDateTime().toLocalDateTime(); }
  public static LocalDate nowLocalDate() { return nowZonedDateTime().toLocalDate(); }
  public static LocalTime nowLocalTime() { return nowZonedDateTime().toLocalTime(); }
  public static YearMonth nowYearMonth() { return YearMonth.from(nowLocalDate()); }

  public static void sleep(long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    Host.run.clock.pause(millis, null);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException { sleep(millis); }
  public static void sleep(Duration span) throws InterruptedException { sleep(Math.max(0, span.toMillis())); }
  public static void sleep(TimeUnit unit, long time) throws InterruptedException { sleep(Math.max(0, unit.toMillis(time))); }

  public static void parkNanos(long nanos) {
    try {
      sleep(TimeUnit.NANOSECONDS, nanos);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  public static void wait(Object monitor, long millis) throws InterruptedException {
    if (millis <= 0) monitor.wait(millis);
    else Host.run.clock.pause(millis, () -> {
      // Only its length tells a wait that was notified from one that timed out.
      long start = System.nanoTime();
      monitor.wait(1);
      return System.nanoTime() - start < 1_000_000;
    });
  }

  public static void join(Thread thread, long millis) throws InterruptedException {
    if (millis <= 0) thread.join(millis);
    else Host.run.clock.pause(millis, () -> {
      thread.join(1);
      return !thread.isAlive();
    });
  }

  public static boolean await(CountDownLatch latch, long time, TimeUnit unit) throws InterruptedException {
    return Host.run.clock.pause(unit.toMillis(time), () -> latch.await(200, TimeUnit.MICROSECONDS));
  }

  public static boolean tryAcquire(Semaphore semaphore, long time, TimeUnit unit) throws InterruptedException {
    return Host.run.clock.pause(unit.toMillis(time), () -> semaphore.tryAcquire(200, TimeUnit.MICROSECONDS));
  }

  public static boolean awaitTermination(ExecutorService executor, long time, TimeUnit unit) throws InterruptedException {
    return Host.run.clock.pause(unit.toMillis(time), () -> executor.awaitTermination(200, TimeUnit.MICROSECONDS));
  }

  public static Object poll(BlockingQueue<?> queue, long time, TimeUnit unit) throws InterruptedException {
    Object[] item = {null};
    Host.run.clock.pause(unit.toMillis(time), () -> (item[0] = queue.poll(200, TimeUnit.MICROSECONDS)) != null);
    return item[0];
  }

  public static Object get(Future<?> future, long time, TimeUnit unit) throws Exception {
    Host.run.clock.pause(unit.toMillis(time), () -> {
      if (!future.isDone()) Clock.nap();
      return future.isDone();
    });
    return future.get(0, unit);
  }

  // Executors, which are shut down after the game

  public static ExecutorService newSingleThreadExecutor() { return noted(Executors.newSingleThreadExecutor()); }
  public static ExecutorService newFixedThreadPool(int size) { return noted(Executors.newFixedThreadPool(size)); }
  public static ExecutorService newCachedThreadPool() { return noted(Executors.newCachedThreadPool()); }
  public static ScheduledExecutorService newScheduledThreadPool(int size) { return new playgrade.standin.ScheduledThreadPoolExecutor(size); }
  public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newScheduledThreadPool(1); }

  public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory factory) {
    return new playgrade.standin.ScheduledThreadPoolExecutor(size, factory);
  }

  public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
    return newScheduledThreadPool(1, factory);
  }

  public static Executor delayedExecutor(long delay, TimeUnit unit) {
    return task -> new playgrade.standin.Timer(true).once(task, unit.toMillis(delay));
  }

  private static ExecutorService noted(ExecutorService executor) {
    Leftovers.EXECUTORS.add(executor);
    return executor;
  }

  // Processes

  public static Process start(ProcessBuilder builder) throws IOException { return Commands.start(builder); }
  public static Process exec(Runtime runtime, String[] words) throws IOException { return start(new ProcessBuilder(words)); }
  public static Process exec(Runtime runtime, String command) throws IOException { return exec(runtime, command.trim().split("\\s+")); }

  // The terminal and the class path

  public static playgrade.standin.Console console() { return new playgrade.standin.Console(); }
  public static String readln() throws IOException { return Host.run.lines().readLine(); }

  public static String readln(String prompt) throws IOException {
    System.out.print(prompt);
    return readln();
  }

  public static ClassLoader getSystemClassLoader() { return Thread.currentThread().getContextClassLoader(); }
  public static URL getSystemResource(String name) { return getSystemClassLoader().getResource(name); }
  public static InputStream getSystemResourceAsStream(String name) { return getSystemClassLoader().getResourceAsStream(name); }
}
