import type { Variation } from "../../../reference/scat-scout/variation.js";

export function starterFor({ rows, columns, oneIn }: Variation): string {
  return `import java.util.Random;
import java.util.Scanner;

/** Scat Scout: find all the clear cells in the yard without stepping in scat. */
public class ScatScout {
    static final int ROWS = ${rows};
    static final int COLUMNS = ${columns};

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

        // Your part, one step at a time:
        // 1. Print the board.
        // 2. Place the scat. About 1 cell in ${oneIn} makes a good game.
        // 3. Fill in the counts.
        // 4. Read moves in a loop, and expose each one.
        // 5. End the game when the player steps in scat, or has exposed every clear cell.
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
`;
}
