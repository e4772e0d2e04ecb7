import java.util.*;

public class ScatScout {

   static final boolean SCAT = true;
   static final boolean CLEAR = false;
   static boolean[][] board = new boolean[10][10];
   static boolean[][] exposed = new boolean[10][10];
   static int[][] counts = new int[10][10];
   static Random rng;
   static int safeLeft = 90;

   public static void main(String[] args) {
      try {
         rng = new Random(Integer.parseInt(args[0]));
      } catch (Exception e) {
         rng = new Random();
      }
      hideScat(10);
      System.out.println("*** WELCOME TO SCAT SCOUT ***");
      System.out.println("The dog left 10 presents in the yard. Step in one and you lose!");
      Scanner kb = new Scanner(System.in);
      int turn = 1;
      while (true) {
         showYard();
         System.out.print("Turn " + turn++ + " - where to (row col)? ");
         int row = kb.nextInt(), col = kb.nextInt();
         if (row < 0 || col < 0 || row > 9 || col > 9) {
            System.out.println("You bump into the fence.");
         } else if (board[row][col] == SCAT) {
            System.out.println("SQUISH. Game over, go wash your shoes.");
            for (int r = 0; r < 10; r++)
               for (int c = 0; c < 10; c++)
                  if (board[r][c] != CLEAR) exposed[r][c] = true;
            break;
         } else {
            expose(row, col);
            if (safeLeft == 0) {
               System.out.println("Clean shoes! You win!");
               for (boolean[] e : exposed) Arrays.fill(e, true);
               break;
            }
            System.out.println("Phew! " + safeLeft + " safe squares to go.");
         }
      }
      showYard();
      System.out.println("Thanks for playing :)");
   }

   static void hideScat(int left) {
      while (left > 0) {
         int r = rng.nextInt(10), c = rng.nextInt(10);
         if (board[r][c] == SCAT) continue;
         board[r][c] = SCAT;
         left--;
         for (int a = r - 1; a < r + 2; a++)
            for (int b = c - 1; b < c + 2; b++)
               if (a > -1 && a < 10 && b > -1 && b < 10) counts[a][b] += 1;
      }
   }

   static void expose(int r, int c) {
      if (r > -1 && r < 10 && c > -1 && c < 10 && !exposed[r][c]) {
         exposed[r][c] = true;
         safeLeft--;
         if (counts[r][c] == 0) {
            expose(r-1,c-1); expose(r-1,c); expose(r-1,c+1);
            expose(r,c-1);                  expose(r,c+1);
            expose(r+1,c-1); expose(r+1,c); expose(r+1,c+1);
         }
      }
   }

   static void showYard() {
      System.out.println("    0 1 2 3 4 5 6 7 8 9");
      System.out.println("  +---------------------+");
      for (int r = 0; r < 10; r++) {
         System.out.print(r + " | ");
         for (int c = 0; c < 10; c++)
            System.out.print((exposed[r][c] ? (board[r][c] ? "*" : "" + counts[r][c]) : ".") + " ");
         System.out.println("|");
      }
      System.out.println("  +---------------------+");
   }
}
