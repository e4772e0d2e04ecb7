import java.util.Random;
import java.util.Scanner;

/**
 * Scat Scout. Keeps a running total of the squares found.
 */
public class ScatScout {
    static final int SIZE = 10;
    static final boolean SCAT = true;
    static final boolean CLEAR = false;
    static final int[] DR = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] DC = {-1, 0, 1, -1, 1, -1, 0, 1};
    static Random random = new Random();

    public static void main(String[] args) {
        boolean[][] board = new boolean[SIZE][SIZE];
        boolean[][] exposed = new boolean[SIZE][SIZE];
        int[][] counts = new int[SIZE][SIZE];
        if (args.length >= 1) random = new Random(Integer.parseInt(args[0]));

        int goal = fill(board, counts);
        int found = 0;
        instructions();
        display(exposed, counts);
        Scanner input = new Scanner(System.in);
        while (found < goal) {
            System.out.print("Enter two integers (row and column):");
            int row = input.nextInt();
            int column = input.nextInt();
            if (board[row][column] == SCAT) {
                System.out.println("Eeewww! You stepped in it!");
                display(null, counts);
                return;
            }
            found += expose(row, column, exposed, counts);
            if (found < goal) display(exposed, counts);
        }
        System.out.println("Well done!");
        display(null, counts);
    }

    /** Places scat (count -1) and returns the number of clear squares. */
    static int fill(boolean[][] board, int[][] counts) {
        int clear = 0;
        for (boolean[] row : board)
            for (int c = 0; c < SIZE; c++) {
                row[c] = random.nextInt(10) == 0;
                if (row[c] == CLEAR) clear++;
            }
        for (int r = 0; r < SIZE; r++)
            for (int c = 0; c < SIZE; c++) {
                for (int d = 0; d < 8; d++)
                    if (valid(r + DR[d], c + DC[d]) && board[r + DR[d]][c + DC[d]]) counts[r][c]++;
                if (board[r][c] == SCAT) counts[r][c] = -1;
            }
        return clear;
    }

    static boolean valid(int r, int c) {
        return 0 <= r && r < SIZE && 0 <= c && c < SIZE;
    }

    /** Returns how many squares got exposed. */
    static int expose(int r, int c, boolean[][] exposed, int[][] counts) {
        exposed[r][c] = true;
        int total = 1;
        for (int d = 0; d < 8 && counts[r][c] == 0; d++)
            if (valid(r + DR[d], c + DC[d]) && !exposed[r + DR[d]][c + DC[d]])
                total += expose(r + DR[d], c + DC[d], exposed, counts);
        return total;
    }

    /** Pass null to show everything. */
    static void display(boolean[][] mask, int[][] counts) {
        System.out.println("  0123456789");
        for (int r = 0; r < SIZE; r++) {
            char[] line = (r + " .......... " + r).toCharArray();
            for (int c = 0; c < SIZE; c++)
                if (mask == null || mask[r][c]) line[c + 2] = "*012345678".charAt(counts[r][c] + 1);
            System.out.println(line);
        }
        System.out.println("  0123456789");
    }

    static void instructions() {
        System.out.print("The object is to locate all of the animal droppings (scat)\n"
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
            + "Try it!\n");
    }
}
