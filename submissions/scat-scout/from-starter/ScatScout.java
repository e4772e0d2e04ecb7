// Sample. Verdict: full marks.
// It is grown from the starter file, and its yards are the handout's.
import java.util.Random;
import java.util.Scanner;

/** Scat Scout: find all the clear cells in the yard without stepping in scat. */
public class ScatScout {
    static final int ROWS = 10;
    static final int COLUMNS = 10;

    // The two values that a cell of the board can have.
    static final boolean SCAT = true;
    static final boolean CLEAR = false;

    // Use this generator for every random choice, so that a seed fixes the yard.
    static Random random = new Random();

    public static void main(String[] args) {
        if (args.length > 0) {
            random.setSeed(Integer.parseInt(args[0]));
        }
        boolean[][] board = new boolean[ROWS][COLUMNS];   // SCAT or CLEAR
        boolean[][] exposed = new boolean[ROWS][COLUMNS]; // true once the player has seen the cell
        int[][] counts = new int[ROWS][COLUMNS];          // how many neighbours hold scat
        Scanner input = new Scanner(System.in);

        placeScat(board);
        countNeighbours(board, counts);
        printIntro();
        while (true) {
            printBoard(board, exposed, counts, false);
            System.out.print("Enter two integers (row and column):");
            int row = input.nextInt();
            int column = input.nextInt();
            if (board[row][column] == SCAT) {
                System.out.println("Eeewww! You stepped in it!");
                break;
            }
            expose(row, column, exposed, counts);
            if (hasWon(board, exposed)) {
                System.out.println("Well done!");
                break;
            }
        }
        printBoard(board, exposed, counts, true);
    }

    static void placeScat(boolean[][] board) {
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                board[row][column] = random.nextInt(10) == 0 ? SCAT : CLEAR;
            }
        }
    }

    static void countNeighbours(boolean[][] board, int[][] counts) {
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                for (int r = Math.max(0, row - 1); r <= Math.min(ROWS - 1, row + 1); r++) {
                    for (int c = Math.max(0, column - 1); c <= Math.min(COLUMNS - 1, column + 1); c++) {
                        if (board[r][c] == SCAT) {
                            counts[row][column]++;
                        }
                    }
                }
            }
        }
    }

    static boolean hasWon(boolean[][] board, boolean[][] exposed) {
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                if (board[row][column] == CLEAR && !exposed[row][column]) {
                    return false;
                }
            }
        }
        return true;
    }

    static void printBoard(boolean[][] board, boolean[][] exposed, int[][] counts, boolean showAll) {
        System.out.println("  0123456789");
        for (int row = 0; row < ROWS; row++) {
            System.out.print(row + " ");
            for (int column = 0; column < COLUMNS; column++) {
                if (!showAll && !exposed[row][column]) {
                    System.out.print('.');
                } else if (board[row][column] == SCAT) {
                    System.out.print('*');
                } else {
                    System.out.print(counts[row][column]);
                }
            }
            System.out.println(" " + row);
        }
        System.out.println("  0123456789");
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

    /** Exposes a cell. If its count is zero, this spreads to all of its neighbours, and so on. */
    static void expose(int row, int column, boolean[][] exposed, int[][] counts) {
        if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS || exposed[row][column]) {
            return;
        }
        exposed[row][column] = true;
        if (counts[row][column] > 0) {
            return;
        }
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                expose(row + down, column + right, exposed, counts);
            }
        }
    }
}
