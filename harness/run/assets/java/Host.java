package playgrade;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Runs one program many times, each time in a new class loader. It knows nothing about any game,
 * and holds no expected output and no verdict. The protocol is described in host.ts.
 */
public final class Host {
  /** Thrown through the program to end a game without ending the JVM. */
  static final class Stop extends Error {
    Stop() {
      super(null, null, false, false);
    }
  }

  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  /** Released when the heap is full, to leave room for saying so. */
  private static byte[] reserve = new byte[1 << 18];

  /** This JVM plays one game, and ends as it would under plain `java`. */
  static boolean single;
  static volatile Run run;

  public static void main(String[] args) throws IOException {
    for (String name : Wire.strings()) CLASSES.put(name, Wire.bytes());
    String entry = Wire.string();
    int outputLimit = Wire.IN.readInt();
    single = Wire.IN.readInt() == 1;
    Watchdog.start();
    int threads = Thread.activeCount();
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    Channel.record("ready");
    Channel.flush();
    for (; ; ) {
      if (Wire.IN.available() == 0) Channel.flush();
      try {
        run = new Run(outputLimit);
      } catch (EOFException done) {
        Channel.quit();
      }
      Shim.reset(run.entropy);
      System.setIn(run.in);
      System.setOut(run.out);
      System.setErr(nowhere);
      try {
        launch(entry, run.args);
        run.mainHasEnded = true;
        if (single) return;
        run.end("exited", false);
      } catch (Throwable thrown) {
        fail(thrown);
      }
      Thread.interrupted();
      if (single || Thread.activeCount() > threads) run.retire();
    }
  }

  private static void launch(String entry, String[] args) throws Throwable {
    ClassLoader loader = new ClassLoader("program", ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = CLASSES.get(name);
        if (bytes == null) return name.equals("playgrade.Shim") ? Shim.class : Class.forName(name, false, getParent());
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
    Class<?> program = loader.loadClass(entry);
    Method main;
    try {
      main = program.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException none) {
      main = program.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = program.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    if (main.getParameterCount() == 0) main.invoke(instance);
    else main.invoke(instance, (Object) args);
  }

  private static void fail(Throwable thrown) {
    while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
        && thrown.getCause() != null) thrown = thrown.getCause();
    if (thrown instanceof Stop) return;
    if (thrown instanceof OutOfMemoryError) {
      reserve = null;
      run.end(String.valueOf(thrown.getMessage()).contains("thread") ? "processes" : "memory", true);
    }
    StringJoiner frames = new StringJoiner(",");
    int room = 12;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (!CLASSES.containsKey(frame.getClassName())) continue;
      frames.add("[" + Wire.quote(frame.getClassName()) + "," + Wire.quote(frame.getMethodName()) + ","
          + frame.getLineNumber() + "]");
      if (--room == 0) break;
    }
    String error = thrown.toString();
    error = error.substring(0, Math.min(error.length(), 500));
    run.end("crashed [" + Wire.quote(error) + ",[" + frames + "]]", false);
  }
}
