// Sample. Verdict: loses ending.
// It adds the bars up to 16 cells, so the game ends with one cell of gold still buried.
import java.util.*;

public class GoldDigger {
  static final int YOU = 0, CPU = 1, TOTAL = 16;
  static int[][][] bars = new int[2][10][10];
  static boolean[][][] tried = new boolean[2][10][10];
  static int[] lost = new int[2];

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    Random rng = args.length > 0 ? new Random(Long.parseLong(args[0])) : new Random();

    for (int len : new int[] {5, 4, 3, 3, 2}) {
      boolean ok;
      do {
        draw("The current board is:", YOU);
        System.out.println("Enter row and col of upper left end for the " + len + " long gold bar.");
        int r = sc.nextInt(), c = sc.nextInt();
        System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
        ok = put(YOU, r, c, sc.nextInt(), len);
        if (!ok) System.out.println("Can't put it there.");
      } while (!ok);
      do ok = put(CPU, rng.nextInt(10), rng.nextInt(10), rng.nextInt(2), len);
      while (!ok);
    }
    draw("Your final board is:", YOU);

    status();
    while (lost[YOU] < TOTAL && lost[CPU] < TOTAL) {
      System.out.println("Enter your guesses.");
      for (int k = 0; k < 5; k++) shoot(CPU, sc.nextInt(), sc.nextInt());
      if (lost[CPU] < TOTAL) for (int k = 0; k < 5; k++) shoot(YOU, rng.nextInt(10), rng.nextInt(10));
      status();
    }
    System.out.println(lost[CPU] >= TOTAL ? "You win!" : "Computer wins!");
  }

  static boolean put(int who, int r, int c, int dir, int len) {
    int r2 = dir == 1 ? r + len - 1 : r, c2 = dir == 1 ? c : c + len - 1;
    if (r < 0 || c < 0 || r2 > 9 || c2 > 9) return false;
    for (int i = r; i <= r2; i++) for (int j = c; j <= c2; j++) if (bars[who][i][j] > 0) return false;
    for (int i = r; i <= r2; i++) Arrays.fill(bars[who][i], c, c2 + 1, len);
    return true;
  }

  static void shoot(int who, int r, int c) {
    if (!tried[who][r][c] && bars[who][r][c] > 0) lost[who]++;
    tried[who][r][c] = true;
  }

  static void status() {
    System.out.println("numberExposed = " + lost[CPU]);
    System.out.println("numberExposed = " + lost[YOU]);
    draw("Player board is now:", YOU);
    draw("Computer board is now:", CPU);
  }

  static void draw(String title, int who) {
    System.out.println(title + "\n 0123456789");
    for (int r = 0; r < 10; r++) {
      String s = "" + r;
      for (int c = 0; c < 10; c++) {
        int len = bars[who][r][c];
        if (tried[who][r][c]) s += len > 0 ? "$" : "+";
        else s += who == YOU && len > 0 ? "" + len : ".";
      }
      System.out.println(s);
    }
  }
}
