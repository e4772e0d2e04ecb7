import type { Variation } from "../../../reference/gold-digger/variation.js";

export function starterFor({ rows, columns, bars, guesses }: Variation): string {
  return `import java.util.Random;
import java.util.Scanner;

/** Gold Digger: find all of the computer's gold bars before it finds yours. */
public class GoldDigger {
    static final int[] BAR_LENGTHS = {${bars.join(", ")}};
    static final int GUESSES_PER_TURN = ${guesses};

    // Use this generator for every random choice, so that a seed lets you play a game again.
    static Random random = new Random();

    public static void main(String[] args) {
        if (args.length > 0) {
            random.setSeed(Integer.parseInt(args[0]));
        }
        Scanner input = new Scanner(System.in);
        Board player = new Board();
        Board computer = new Board();

        // Your part, one step at a time:
        // 1. Finish the Board class below.
        // 2. Ask the player where each bar goes, and ask again when it does not fit.
        // 3. Place the computer's bars at random.
        // 4. Take turns. Read all the guesses of a turn before marking any.
        // 5. End the game when one side has found all of the other's gold.
    }
}

/** One player's bars, and the cells that the other player has guessed. */
class Board {
    static final int ROWS = ${rows};
    static final int COLUMNS = ${columns};

    private final int[][] gold = new int[ROWS][COLUMNS]; // a bar's length, or 0 for no gold
    private final boolean[][] guessed = new boolean[ROWS][COLUMNS];

    /** Lays a bar and returns true, or changes nothing and returns false if it does not fit. */
    boolean place(int row, int column, int length, boolean vertical) {
        throw new UnsupportedOperationException("Write place.");
    }

    void guess(int row, int column) {
        guessed[row][column] = true;
    }

    /** The number of cells of gold that have been guessed. */
    int found() {
        throw new UnsupportedOperationException("Write found.");
    }

    /** Prints the board. Gold that has not been found shows only when showGold is true. */
    void print(boolean showGold) {
        throw new UnsupportedOperationException("Write print.");
    }
}
`;
}
