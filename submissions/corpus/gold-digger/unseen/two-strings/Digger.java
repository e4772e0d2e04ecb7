import java.io.*;

// Each board is one String of 100 characters.
public class Digger {
  static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static final String EMPTY = ".".repeat(100);

  static int get() throws IOException {
    if (tok.nextToken() == StreamTokenizer.TT_EOF) System.exit(0);
    return (int) tok.nval;
  }

  static String set(String s, int i, char c) {
    return s.substring(0, i) + c + s.substring(i + 1);
  }

  // gives back null if it does not fit
  static String with(String s, int r, int c, int d, char size) {
    if (d != 0 && d != 1) return null;
    for (char k = '0'; k < size; k++, r += d, c += 1 - d) {
      if (r < 0 || c < 0 || r > 9 || c > 9 || s.charAt(10 * r + c) != '.') return null;
      s = set(s, 10 * r + c, size);
    }
    return s;
  }

  static boolean used(String s, int i) { return "+$".indexOf(s.charAt(i)) >= 0; }
  static String dig(String s, int i) { return set(s, i, s.charAt(i) == '.' ? '+' : '$'); }
  static int dollars(String s) { return s.replaceAll("[^$]", "").length(); }
  static int roll(int n) { return (int) (Math.random() * n); }

  static void print(String title, String s) {
    System.out.println();
    System.out.println(title);
    System.out.println(" 0123456789");
    for (int r = 0; r < 10; r++) System.out.println(r + s.substring(10 * r, 10 * r + 10));
  }

  public static void main(String[] a) throws IOException {
    String mine = EMPTY, its = EMPTY;
    for (String left = "54332"; !left.isEmpty(); ) {
      print("The current board is:", mine);
      System.out.println("Enter row and col of upper left end for the " + left.charAt(0) + " long gold bar.");
      int r = get(), c = get();
      System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
      String t = with(mine, r, c, get(), left.charAt(0));
      if (t == null) System.out.println("Can't put it there.");
      else { mine = t; left = left.substring(1); }
    }
    for (String left = "23345"; !left.isEmpty(); ) {
      String t = with(its, roll(10), roll(10), roll(2), left.charAt(0));
      if (t != null) { its = t; left = left.substring(1); }
    }
    print("Your final board is:", mine);

    int spot = roll(100);
    while (dollars(mine) < 17 && dollars(its) < 17) {
      System.out.println("numberExposed = " + dollars(mine));
      System.out.println("numberExposed = " + dollars(its));
      print("Player board is now:", mine);
      print("Computer board is now:", its.replaceAll("\\d", "."));
      System.out.println("Enter your guesses.");
      int good = 0;
      while (good < 5) {
        int r = get(), c = get();
        if (r < 0 || c < 0 || r > 9 || c > 9 || used(its, 10 * r + c)) {
          System.out.println("Pick a different cell for that guess.");
        } else {
          its = dig(its, 10 * r + c);
          good++;
        }
      }
      for (int k = 0; k < 5; k++) {
        spot = (spot + 37) % 100; // visits all 100 before it repeats
        mine = dig(mine, spot);
      }
    }
    print("Player board is now:", mine);
    print("Computer board is now:", its.replaceAll("\\d", "."));
    System.out.println(dollars(its) == 17 ? "Human wins." : "Computer wins.");
  }
}
