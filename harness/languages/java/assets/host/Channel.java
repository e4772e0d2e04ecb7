package playgrade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.HexFormat;

/** The real standard output: what the program prints, with the host's records between. */
final class Channel {
  private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final byte[] READ = "\0playgrade>".getBytes(UTF_8);
  private static final byte[] BUFFER = new byte[1 << 16];
  private static int size;
  /** Nothing is held back, since the program may end the JVM at any moment. */
  static boolean isDirect;

  static void markRead() {
    write(READ, 0, READ.length);
    Host.run.clock.passTypingTime();
  }

  static void record(String text) {
    write("\0playgrade:" + text + "\n");
  }

  static String hex(byte[] bytes) {
    return HexFormat.of().formatHex(bytes);
  }

  static String hex(String text) {
    return hex(text.getBytes(UTF_8));
  }

  static synchronized void write(int b) {
    BUFFER[size++] = (byte) b;
    if (size == BUFFER.length || isDirect) flush();
  }

  static synchronized void write(String text) {
    int length = text.length(), at = size, seen = 0;
    if (length < BUFFER.length - at && !isDirect) {
      for (int i = 0; i < length; i++) {
        char c = text.charAt(i);
        seen |= c;
        BUFFER[at + i] = (byte) c;
      }
      if (seen < 0x80) {
        size = at + length;
        return;
      }
    }
    byte[] bytes = text.getBytes(UTF_8);
    write(bytes, 0, bytes.length);
  }

  static synchronized void write(byte[] bytes, int offset, int length) {
    if (length < BUFFER.length - size && !isDirect) {
      System.arraycopy(bytes, offset, BUFFER, size, length);
      size += length;
    } else {
      flush();
      send(bytes, offset, length);
    }
  }

  static synchronized void flush() {
    if (size > 0) send(BUFFER, 0, size);
    size = 0;
  }

  static void quit() {
    flush();
    Runtime.getRuntime().halt(0);
  }

  private static void send(byte[] bytes, int offset, int length) {
    try {
      OUT.write(bytes, offset, length);
    } catch (IOException graderIsGone) {
      Runtime.getRuntime().halt(1);
    }
  }
}
