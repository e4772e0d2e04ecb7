// Sample. Verdict: loses seed, counts.
// It places scat with Math.random(), and counts only the four cells that share an edge.
import java.util.Scanner;

public class ScatScout {
    public static final boolean SCAT = true;
    public static final boolean CLEAR = false;

    public static void main(String[] args) {
        boolean[][] board = new boolean[10][10];
        boolean[][] exposed = new boolean[10][10];
        int[][] counts = new int[10][10];
        Scanner scan = new Scanner(System.in);

        // put the scat in the yard
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                if (Math.random() < 0.1) board[x][y] = SCAT;
            }
        }

        // count the neighbors
        for (int x = 0; x < 10; x++) {
            for (int y = 0; y < 10; y++) {
                if (x > 0 && board[x - 1][y] == SCAT) counts[x][y]++;
                if (x < 9 && board[x + 1][y] == SCAT) counts[x][y]++;
                if (y > 0 && board[x][y - 1] == SCAT) counts[x][y]++;
                if (y < 9 && board[x][y + 1] == SCAT) counts[x][y]++;
            }
        }

        System.out.println("The object is to locate all of the animal droppings (scat)");
        System.out.println("in the yard without stepping in any of it.");
        System.out.println("You are able to step anywhere in the yard, and when you do, you");
        System.out.println("can smell how much scat is around you but you can't be sure where");
        System.out.println("it is.");
        System.out.println("You indicate where you want to step by entering a row and column number.");
        System.out.println("If you didn't step in any, that cell will be filled with a");
        System.out.println("number indicating how many neighboring cells have scat in them.");
        System.out.println("Also, if no neighboring cells have any scat, then all adjoining");
        System.out.println("cells that are empty, and their immediate neighbors will display");
        System.out.println("the count of neighboring cells that have scat.");
        System.out.println("Try it!");

        // main game loop
        boolean done = false;
        while (done == false) {
            printYard(board, exposed, counts, false);
            System.out.print("Enter two integers (row and column):");
            int x = scan.nextInt();
            int y = scan.nextInt();
            if (board[x][y] == SCAT) {
                System.out.println("Eeewww! You stepped in it!");
                done = true;
            } else {
                expose(x, y, board, exposed, counts);
                int left = 0;
                for (int i = 0; i < 10; i++) {
                    for (int j = 0; j < 10; j++) {
                        if (board[i][j] == CLEAR && exposed[i][j] == false) left++;
                    }
                }
                if (left == 0) {
                    System.out.println("Well done!");
                    done = true;
                }
            }
        }
        printYard(board, exposed, counts, true);
    }

    public static void expose(int x, int y, boolean[][] board, boolean[][] exposed, int[][] counts) {
        if (x < 0 || x > 9 || y < 0 || y > 9) return;
        if (exposed[x][y] || board[x][y] == SCAT) return;
        exposed[x][y] = true;
        if (counts[x][y] == 0) {
            for (int i = x - 1; i <= x + 1; i++) {
                for (int j = y - 1; j <= y + 1; j++) {
                    expose(i, j, board, exposed, counts);
                }
            }
        }
    }

    public static void printYard(boolean[][] board, boolean[][] exposed, int[][] counts, boolean end) {
        System.out.println("  0123456789");
        for (int x = 0; x < 10; x++) {
            System.out.print(x + " ");
            for (int y = 0; y < 10; y++) {
                if (end && board[x][y] == SCAT) System.out.print("*");
                else if (end || exposed[x][y]) System.out.print(counts[x][y]);
                else System.out.print(".");
            }
            System.out.println(" " + x);
        }
        System.out.println("  0123456789");
    }
}
