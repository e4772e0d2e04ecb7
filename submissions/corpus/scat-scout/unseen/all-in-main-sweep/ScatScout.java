import java.util.*;
class ScatScout {
  static Random r = new Random();
  static final boolean SCAT = true;
  static final boolean CLEAR = false;
  public static void main(String[] args) {
    boolean[][] board = new boolean[10][10], exposed = new boolean[10][10];
    int[][] counts = new int[10][10];
    if (args.length > 0) r = new Random(Integer.parseInt(args[0]));
    for (int j = 9; j >= 0; j--)
      for (int i = 9; i >= 0; i--)
        board[i][j] = r.nextDouble() < 0.22 ? SCAT : CLEAR;   // hard mode
    for (int i = 0; i < 10; i++)
      for (int j = 0; j < 10; j++)
        for (int a = Math.max(i-1,0); a <= Math.min(i+1,9); a++)
          for (int b = Math.max(j-1,0); b <= Math.min(j+1,9); b++)
            if (board[a][b]) counts[i][j]++;
    System.out.println("The object is to locate all of the animal droppings (scat)\nin the yard without stepping in any of it.");
    System.out.println("You are able to step anywhere in the yard, and when you do, you\ncan smell how much scat is around you but you can't be sure where\nit is.");
    System.out.println("You indicate where you want to step by entering a row and column number.");
    System.out.println("If you didn't step in any, that cell will be filled with a\nnumber indicating how many neighboring cells have scat in them.");
    System.out.println("Also, if no neighboring cells have any scat, then all adjoining\ncells that are empty, and their immediate neighbors will display\nthe count of neighboring cells that have scat.\nTry it!");
    Scanner s = new Scanner(System.in);
    int state = 0; // 0 playing 1 over
    for (;;) {
      System.out.println("\n\n  0123456789");
      for (int i = 0; i < 10; i++) {
        System.out.print(i + " ");
        for (int j = 0; j < 10; j++) {
          if (state == 0 && !exposed[i][j]) System.out.print('.');
          else if (board[i][j] == SCAT) System.out.print('*');
          else System.out.print(counts[i][j]);
        }
        System.out.println(" " + i);
      }
      System.out.println("  0123456789");
      if (state == 1) System.exit(1);
      System.out.print("Enter two integers (row and column):");
      String[] p = s.nextLine().trim().split("\\s+");
      int y = Integer.parseInt(p[0]), x = Integer.parseInt(p[1]);
      System.err.println("step " + y + "," + x);
      if (board[y][x] == SCAT) {
        System.out.println("Eeewww! You stepped in it!");
        state = 1;
        continue;
      }
      exposed[y][x] = true;
      // recursion confuses me, 100 passes is always enough
      for (int pass = 0; pass < 100; pass++)
        for (int i = 0; i < 10; i++)
          for (int j = 0; j < 10; j++)
            if (exposed[i][j] && counts[i][j] == 0)
              for (int a = Math.max(i-1,0); a <= Math.min(i+1,9); a++)
                for (int b = Math.max(j-1,0); b <= Math.min(j+1,9); b++)
                  exposed[a][b] = true;
      state = 1;
      for (int i = 0; i < 100; i++)
        if (!exposed[i/10][i%10] && board[i/10][i%10] == CLEAR) state = 0;
      if (state == 1) System.out.println("Well done!");
    }
  }
}
