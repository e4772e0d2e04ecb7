package playgrade;

import java.io.*;

/** One game: its settings, and the console that the program sees. */
final class Run {
  private static final int STOP = 0, ASK_FOR_MORE = 1, CLOSE = 2;

  final int number = Wire.IN.readInt();
  final int turnMillis = Wire.IN.readInt();
  final int entropy = Wire.IN.readInt();
  final String[] args = Wire.strings();
  private int afterInput = Wire.IN.readInt();
  private byte[] input = Wire.bytes();
  private int position, lineEnd, polls, stops;
  private int outputLeft;
  private boolean closedIn, closedOut;

  volatile int turn;
  volatile boolean ended, mainHasEnded, awaitsGrader;

  Run(int outputLimit) throws IOException {
    outputLeft = outputLimit;
  }

  /** Reports how the game ended, once. */
  void end(String how, boolean retire) {
    synchronized (Channel.class) {
      if (!ended) Channel.record("end " + number + " " + how);
      ended = true;
      if (retire) retire();
    }
  }

  /** Ends a JVM that is no longer fit for another game. */
  void retire() {
    Channel.record("retired");
    Channel.quit();
  }

  /** Ends the game from inside the program. One that keeps catching the error costs the JVM. */
  Error stop(String how) {
    end(how, Host.single || ++stops > 20);
    return new Host.Stop();
  }

  /** Gives out one line for each read, as a terminal does. */
  final InputStream in = new InputStream() {
    @Override
    public synchronized int read() throws IOException {
      return hasLine() ? input[position++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) throws IOException {
      if (length == 0) return 0;
      if (!hasLine()) return -1;
      int count = Math.min(length, lineEnd - position);
      System.arraycopy(input, position, into, offset, count);
      position += count;
      return count;
    }

    /** A program that keeps asking is polling for its next line. */
    @Override
    public synchronized int available() throws IOException {
      if (++polls > 100) hasLine();
      return lineEnd - position;
    }

    @Override
    public void close() {
      closedIn = true;
    }
  };

  private boolean hasLine() throws IOException {
    polls = 0;
    if (ended) throw stop("waiting");
    if (closedIn) throw new IOException("Stream closed");
    if (position < lineEnd) return true;
    if (position == input.length && afterInput == ASK_FOR_MORE) {
      Channel.record("more " + number);
      Channel.flush();
      awaitsGrader = true;
      afterInput = Wire.IN.readInt();
      input = Wire.bytes();
      awaitsGrader = false;
      position = lineEnd = 0;
    }
    if (position == input.length) {
      if (afterInput == CLOSE) return false;
      throw stop("waiting");
    }
    while (input[lineEnd++] != '\n') {}
    turn++;
    Channel.markRead();
    return true;
  }

  private boolean mayPrint(int length) {
    if (ended) throw stop("waiting");
    if (closedOut) return false;
    if ((outputLeft -= length) < 0) throw stop("output");
    return true;
  }

  /** Skips the stock encoder for the common calls; the rest arrive as bytes. */
  final PrintStream out = new PrintStream(OutputStream.nullOutputStream()) {
    @Override
    public void write(int b) {
      if (mayPrint(1)) Channel.write(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (mayPrint(length)) Channel.write(bytes, offset, length);
    }

    @Override
    public void print(String text) {
      if (text == null) text = "null";
      if (mayPrint(text.length())) Channel.write(text);
    }

    @Override
    public void print(char c) {
      if (c < 0x80) write(c);
      else super.print(c);
    }

    @Override
    public void print(int number) {
      if (number >= 0 && number <= 9) write('0' + number);
      else print(Integer.toString(number));
    }

    @Override
    public void print(Object value) {
      print(String.valueOf(value));
    }

    @Override
    public void println() {
      write('\n');
    }

    @Override
    public void println(String text) {
      print(text);
      println();
    }

    @Override
    public void println(int number) {
      print(number);
      println();
    }

    @Override
    public void println(Object value) {
      println(String.valueOf(value));
    }

    @Override
    public void close() {
      closedOut = true;
    }
  };
}
