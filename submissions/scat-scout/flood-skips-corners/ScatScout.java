// Sample. Verdict: loses reveal.
// Its flood spreads up, down, left and right, but never across a corner.
import java.util.*;

public class ScatScout {
  static final boolean SCAT = true, CLEAR = false;
  static final int N = 10;
  static boolean[][] board = new boolean[N][N], exposed = new boolean[N][N];
  static int[][] counts = new int[N][N];

  public static void main(String[] args) {
    Random rng = args.length > 0 ? new Random(Integer.parseInt(args[0])) : new Random();
    for (int k = 0; k < N * N; k++) board[k / N][k % N] = rng.nextInt(10) == 0 ? SCAT : CLEAR;
    for (int k = 0; k < N * N; k++) counts[k / N][k % N] = smell(k / N, k % N);
    System.out.print(
          "The object is to locate all of the animal droppings (scat)\n"
        + "in the yard without stepping in any of it.\n"
        + "You are able to step anywhere in the yard, and when you do, you\n"
        + "can smell how much scat is around you but you can't be sure where\n"
        + "it is.\n"
        + "You indicate where you want to step by entering a row and column number.\n"
        + "If you didn't step in any, that cell will be filled with a\n"
        + "number indicating how many neighboring cells have scat in them.\n"
        + "Also, if no neighboring cells have any scat, then all adjoining\n"
        + "cells that are empty, and their immediate neighbors will display\n"
        + "the count of neighboring cells that have scat.\n"
        + "Try it!\n"
    );

    Scanner sc = new Scanner(System.in);
    String ending = null;
    while (ending == null) {
      draw(false);
      System.out.print("Enter two integers (row and column):");
      int r = sc.nextInt(), c = sc.nextInt();
      if (board[r][c] == SCAT) ending = "Eeewww! You stepped in it!";
      else if (step(r, c)) ending = "Well done!";
    }
    System.out.println(ending);
    draw(true);
  }

  static int at(int r, int c) {
    return r >= 0 && c >= 0 && r < N && c < N && board[r][c] == SCAT ? 1 : 0;
  }

  static int smell(int r, int c) {
    return at(r - 1, c - 1) + at(r - 1, c) + at(r - 1, c + 1)
         + at(r, c - 1)                    + at(r, c + 1)
         + at(r + 1, c - 1) + at(r + 1, c) + at(r + 1, c + 1);
  }

  // true if this step wins
  static boolean step(int r, int c) {
    flood(r, c);
    for (int k = 0; k < N * N; k++) if (board[k / N][k % N] == CLEAR && !exposed[k / N][k % N]) return false;
    return true;
  }

  static void flood(int r, int c) {
    if (r < 0 || c < 0 || r >= N || c >= N || exposed[r][c]) return;
    exposed[r][c] = true;
    if (counts[r][c] != 0) return;
    flood(r - 1, c);
    flood(r + 1, c);
    flood(r, c - 1);
    flood(r, c + 1);
  }

  static void draw(boolean all) {
    System.out.println("  0123456789");
    for (int r = 0; r < N; r++) {
      String s = "";
      for (int c = 0; c < N; c++) s += !all && !exposed[r][c] ? "." : board[r][c] ? "*" : "" + counts[r][c];
      System.out.println(r + " " + s + " " + r);
    }
    System.out.println("  0123456789");
  }
}
