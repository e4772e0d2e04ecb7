package playgrade;

import java.io.*;
import java.security.SecureRandom;
import java.util.*;
import java.util.concurrent.*;

/**
 * Stand-ins for the JDK calls that would end the host, waste time, or make a game unrepeatable.
 * redirects.ts lists them and points the program's calls here.
 */
public final class Shim {
  private static Random entropy;
  private static long clock;
  private static BufferedReader lines;

  static void reset(int seed) {
    // Neighbouring seeds give java.util.Random nearly the same first number.
    long mixed = (seed + 1L) * 0x9E3779B97F4A7C15L;
    entropy = new Random(mixed ^ mixed >>> 32);
    clock = 1_700_000_000_000L + entropy.nextInt(Integer.MAX_VALUE) * 37L;
    lines = null;
  }

  public static void exit(int status) {
    if (Host.single) System.exit(status);
    throw Host.run.stop("exited");
  }

  public static void exit(Runtime runtime, int status) { exit(status); }
  public static void halt(Runtime runtime, int status) { throw Host.run.stop("exited"); }

  public static double random() { return entropy.nextDouble(); }
  public static void shuffle(List<?> list) { Collections.shuffle(list, entropy); }
  public static Random newRandom() { return new Random(entropy.nextLong()); }
  public static SplittableRandom newSplittableRandom() { return new SplittableRandom(entropy.nextLong()); }
  public static int nextInt(ThreadLocalRandom r) { return entropy.nextInt(); }
  public static int nextInt(ThreadLocalRandom r, int bound) { return entropy.nextInt(bound); }
  public static int nextInt(ThreadLocalRandom r, int from, int to) { return entropy.ints(from, to).iterator().nextInt(); }
  public static long nextLong(ThreadLocalRandom r) { return entropy.nextLong(); }
  public static double nextDouble(ThreadLocalRandom r) { return entropy.nextDouble(); }
  public static boolean nextBoolean(ThreadLocalRandom r) { return entropy.nextBoolean(); }

  public static SecureRandom newSecureRandom() {
    return new SecureRandom() {
      @Override
      public void nextBytes(byte[] bytes) {
        entropy.nextBytes(bytes);
      }
    };
  }

  public static long currentTimeMillis() { return clock++; }
  public static long nanoTime() { return clock++ * 1_000_003L; }
  public static Date newDate() { return new Date(clock++); }
  public static void sleep(TimeUnit unit, long time) throws InterruptedException { sleep(unit.toMillis(time)); }

  /** A pause for effect is skipped. Among several threads it may be what keeps them in order. */
  public static void sleep(long millis) throws InterruptedException {
    if (millis < 0 || Thread.activeCount() > 1) Thread.sleep(millis);
    clock += millis;
  }

  public static FileInputStream newFileInputStream(FileDescriptor descriptor) {
    InputStream in = Host.run.in;
    return new FileInputStream(new FileDescriptor()) {
      @Override public int read() throws IOException { return in.read(); }
      @Override public int read(byte[] into) throws IOException { return in.read(into); }
      @Override public int read(byte[] into, int at, int length) throws IOException { return in.read(into, at, length); }
      @Override public int available() throws IOException { return in.available(); }
    };
  }

  public static FileOutputStream newFileOutputStream(FileDescriptor descriptor) {
    OutputStream out = descriptor == FileDescriptor.out ? Host.run.out : System.err;
    return new FileOutputStream(new FileDescriptor()) {
      @Override public void write(int b) throws IOException { out.write(b); }
      @Override public void write(byte[] bytes) throws IOException { out.write(bytes); }
      @Override public void write(byte[] bytes, int at, int length) throws IOException { out.write(bytes, at, length); }
    };
  }

  /** On the student's terminal there is a console. This one is only a token for the calls below. */
  public static Console console() throws ReflectiveOperationException {
    Class<?> unsafe = Class.forName("sun.misc.Unsafe");
    java.lang.reflect.Field instance = unsafe.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    return (Console) unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), Console.class);
  }

  public static PrintWriter writer(Console console) { return new PrintWriter(Host.run.out, true); }
  public static Reader reader(Console console) { return new InputStreamReader(Host.run.in); }
  public static void flush(Console console) {}
  public static Console format(Console console, String format, Object[] args) { return printf(console, format, args); }
  public static String readLine(Console console) throws IOException { return readln(); }

  public static Console printf(Console console, String format, Object[] args) {
    Host.run.out.printf(format, args);
    return console;
  }

  public static String readLine(Console console, String format, Object[] args) throws IOException {
    return readLine(printf(console, format, args));
  }

  public static String readln(String prompt) throws IOException {
    System.out.print(prompt);
    return readln();
  }

  public static String readln() throws IOException {
    if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in));
    return lines.readLine();
  }
}
