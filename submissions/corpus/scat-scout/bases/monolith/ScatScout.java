import java.util.*;

// Everything in main: padded arrays, scat at random pairs, and a flood that sweeps until stable.
public class ScatScout {
  public static final boolean SCAT = true;
  public static final boolean CLEAR = false;

  public static void main(String args[]) throws Exception {
    boolean board[][] = new boolean[12][12];
    boolean exposed[][] = new boolean[12][12];
    int counts[][] = new int[12][12];
    Random gen = new Random();
    if (args.length == 1) gen.setSeed(Integer.parseInt(args[0]));
    for (int n = 0; n < 20; n++) board[1 + gen.nextInt(10)][1 + gen.nextInt(10)] = SCAT;
    for (int a = 1; a <= 10; a++)
      for (int b = 1; b <= 10; b++) {
        if (board[a - 1][b - 1]) counts[a][b]++;
        if (board[a - 1][b]) counts[a][b]++;
        if (board[a - 1][b + 1]) counts[a][b]++;
        if (board[a][b - 1]) counts[a][b]++;
        if (board[a][b + 1]) counts[a][b]++;
        if (board[a + 1][b - 1]) counts[a][b]++;
        if (board[a + 1][b]) counts[a][b]++;
        if (board[a + 1][b + 1]) counts[a][b]++;
      }
    System.out.print(""
        + "The object is to locate all of the animal droppings (scat)\n"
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
    Scanner keyboard = new Scanner(System.in);
    boolean over = false;
    for (;;) {
      System.out.printf("%12s%n", "0123456789");
      for (int a = 1; a <= 10; a++) {
        System.out.printf("%d ", a - 1);
        for (int b = 1; b <= 10; b++) {
          if (over && board[a][b]) System.out.print('*');
          else if (over || exposed[a][b]) System.out.printf("%d", counts[a][b]);
          else System.out.print('.');
        }
        System.out.printf(" %d%n", a - 1);
      }
      System.out.printf("%12s%n", "0123456789");
      if (over) break;

      System.out.print("Enter two integers (row and column):");
      int x = keyboard.nextInt() + 1;
      int y = keyboard.nextInt() + 1;
      exposed[x][y] = true;
      boolean changed = !board[x][y];
      while (changed) {
        changed = false;
        for (int a = 1; a <= 10; a++)
          for (int b = 1; b <= 10; b++)
            if (exposed[a][b] && counts[a][b] == 0)
              for (int p = a - 1; p <= a + 1; p++)
                for (int q = b - 1; q <= b + 1; q++)
                  if (!exposed[p][q] && board[p][q] == CLEAR) {
                    exposed[p][q] = true;
                    changed = true;
                  }
      }
      int shown = 0, clear = 0;
      for (int a = 1; a <= 10; a++)
        for (int b = 1; b <= 10; b++) {
          if (exposed[a][b]) shown++;
          if (board[a][b] == CLEAR) clear++;
        }
      boolean lost = board[x][y] == SCAT;
      if (lost) {
        System.out.println("Eeewww! You stepped in it!");
        over = true;
      } else if (shown == clear) {
        System.out.println("Well done!");
        over = true;
      }
    }
  }
}
