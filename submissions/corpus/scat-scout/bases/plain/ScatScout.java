import java.util.Random;
import java.util.Scanner;

/** Scat Scout on the handout's own yard, in the starter's outline. */
public class ScatScout {
    static final int SIZE = 10;
    static final boolean SCAT = true;
    static final boolean CLEAR = false;
    static Random rand = new Random();

    public static void main(String[] args) {
        boolean[][] board = new boolean[SIZE][SIZE];
        boolean[][] exposed = new boolean[SIZE][SIZE];
        int[][] counts = new int[SIZE][SIZE];
        if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));
        Scanner in = new Scanner(System.in);

        placeScat(board);
        computeCounts(board, counts);
        printIntro();
        while (true) {
            printBoard(board, exposed, counts, false);
            System.out.print("Enter two integers (row and column):");
            int row = in.nextInt();
            int col = in.nextInt();
            if (!inYard(row, col)) continue;
            if (board[row][col] == SCAT) {
                System.out.println("Eeewww! You stepped in it!");
                break;
            }
            expose(row, col, board, exposed, counts);
            if (hasWon(board, exposed)) {
                System.out.println("Well done!");
                break;
            }
        }
        printBoard(board, exposed, counts, true);
    }

    static boolean inYard(int r, int c) {
        return r >= 0 && r < SIZE && c >= 0 && c < SIZE;
    }

    static void placeScat(boolean[][] board) {
        for (int i = 0; i < SIZE; i++) {
            for (int j = 0; j < SIZE; j++) {
                board[i][j] = rand.nextInt(10) == 0 ? SCAT : CLEAR;
            }
        }
    }

    static void computeCounts(boolean[][] board, int[][] counts) {
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                int total = 0;
                for (int i = r - 1; i <= r + 1; i++) {
                    for (int j = c - 1; j <= c + 1; j++) {
                        if (inYard(i, j) && board[i][j] == SCAT) total++;
                    }
                }
                counts[r][c] = total;
            }
        }
    }

    static void expose(int r, int c, boolean[][] board, boolean[][] exposed, int[][] counts) {
        if (!inYard(r, c) || exposed[r][c]) return;
        exposed[r][c] = true;
        if (counts[r][c] > 0) return;
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                expose(r + dr, c + dc, board, exposed, counts);
            }
        }
    }

    static boolean hasWon(boolean[][] board, boolean[][] exposed) {
        int hidden = 0;
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                if (board[y][x] == CLEAR && !exposed[y][x]) hidden++;
            }
        }
        return hidden == 0;
    }

    static void printBoard(boolean[][] board, boolean[][] exposed, int[][] counts, boolean all) {
        System.out.println("  0123456789"); // header
        for (int r = 0; r < SIZE; r++) {
            String cells = "";
            for (int c = 0; c < SIZE; c++) {
                if (!all && !exposed[r][c]) cells += ".";
                else if (board[r][c] == SCAT) cells += "*";
                else cells += counts[r][c];
            }
            System.out.println(r + " " + cells + " " + r);
        }
        System.out.println("  0123456789"); // footer
    }

    static void printIntro() {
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
    }
}
