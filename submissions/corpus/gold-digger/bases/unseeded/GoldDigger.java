import java.io.*;
import java.util.Arrays;

// Grids of characters and no seed. The computer guesses blindly, repeats and all, and always
// finishes the round. There are no numberExposed lines.
public class GoldDigger {
  static StreamTokenizer tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int number() throws IOException {
    if (tokens.nextToken() != StreamTokenizer.TT_NUMBER) System.exit(1);
    return (int) tokens.nval;
  }

  static int roll(int sides) {
    return (int) (Math.random() * sides);
  }

  static void show(String title, char[] grid, boolean hide) {
    String text = title + "\n 0123456789\n";
    for (int r = 0; r < 10; r++) {
      String line = new String(grid, r * 10, 10);
      text += r + (hide ? line.replaceAll("[2-5]", ".") : line) + "\n";
    }
    System.out.print(text);
  }

  static boolean put(char[] grid, int r, int c, boolean down, int len) {
    if (r < 0 || c < 0 || r > 9 || c > 9 || (down ? r : c) + len > 10) return false;
    int stride = down ? 10 : 1;
    for (int i = 0; i < len; i++) if (grid[r * 10 + c + i * stride] != '.') return false;
    for (int i = 0; i < len; i++) grid[r * 10 + c + i * stride] = (char) ('0' + len);
    return true;
  }

  static int dig(char[] grid, int at) {
    if (grid[at] == '.') grid[at] = '+';
    if (!Character.isDigit(grid[at])) return 0;
    grid[at] = '$';
    return 1;
  }

  public static void main(String[] args) throws IOException {
    char[] human = new char[100], computer = new char[100];
    Arrays.fill(human, '.');
    Arrays.fill(computer, '.');
    int[] lengths = {5, 4, 3, 3, 2};
    for (int b = 0; b < 5; ) if (put(computer, roll(10), roll(10), roll(2) == 1, lengths[b])) b++;
    for (int b = 0; b < 5; ) {
      show("The current board is:", human, false);
      System.out.printf("Enter row and col of upper left end for the %d long gold bar.%n", lengths[b]);
      int r = number(), c = number();
      System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
      if (put(human, r, c, number() == 1, lengths[b])) b++;
      else System.out.println("Can't put it there.");
    }
    show("Your final board is:", human, false);
    int humanScore = 0, computerScore = 0;
    while (true) {
      show("Player board is now:", human, false);
      show("Computer board is now:", computer, true);
      if (humanScore >= 17 || computerScore >= 17) break;
      System.out.println("Enter your guesses.");
      for (int i = 0; i < 5; i++) humanScore += dig(computer, number() * 10 + number());
      for (int i = 0; i < 5; i++) computerScore += dig(human, roll(100));
    }
    System.out.println(humanScore >= 17 ? "Rich at last!" : "Better luck next time.");
  }
}
