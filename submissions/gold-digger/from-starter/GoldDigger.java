// Sample. Verdict: full marks.
// It is grown from the starter file, and its computer guesses blindly, repeats included.
import java.util.Random;
import java.util.Scanner;

/** Gold Digger: find all of the computer's gold bars before it finds yours. */
public class GoldDigger {
    static final int[] BAR_LENGTHS = {5, 4, 3, 3, 2};
    static final int GUESSES_PER_TURN = 5;
    static final int ALL_GOLD = 17;

    // Use this generator for every random choice, so that a seed lets you play a game again.
    static Random random = new Random();

    public static void main(String[] args) {
        if (args.length > 0) {
            random.setSeed(Integer.parseInt(args[0]));
        }
        Scanner input = new Scanner(System.in);
        Board player = new Board();
        Board computer = new Board();

        for (int length : BAR_LENGTHS) {
            while (!askForBar(input, player, length)) {
                System.out.println("Can't put it there.");
            }
            boolean placed = false;
            while (!placed) {
                placed = computer.place(randomRow(), randomColumn(), length, random.nextBoolean());
            }
        }
        System.out.println("Your final board is:");
        player.print(true);

        while (player.found() < ALL_GOLD && computer.found() < ALL_GOLD) {
            printBoards(player, computer);
            System.out.println("Enter your guesses.");
            for (int n = 0; n < GUESSES_PER_TURN; n++) {
                computer.guess(input.nextInt(), input.nextInt());
            }
            if (computer.found() < ALL_GOLD) {
                for (int n = 0; n < GUESSES_PER_TURN; n++) {
                    player.guess(randomRow(), randomColumn());
                }
            }
        }
        printBoards(player, computer);
        System.out.println(computer.found() == ALL_GOLD ? "You win!" : "The computer wins.");
    }

    static int randomRow() {
        return random.nextInt(Board.ROWS);
    }

    static int randomColumn() {
        return random.nextInt(Board.COLUMNS);
    }

    static boolean askForBar(Scanner input, Board player, int length) {
        System.out.println("The current board is:");
        player.print(true);
        System.out.println("Enter row and col of upper left end for the " + length + " long gold bar.");
        int row = input.nextInt();
        int column = input.nextInt();
        System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
        return player.place(row, column, length, input.nextInt() == 1);
    }

    static void printBoards(Board player, Board computer) {
        System.out.println("numberExposed = " + computer.found());
        System.out.println("numberExposed = " + player.found());
        System.out.println("Player board is now:");
        player.print(true);
        System.out.println("Computer board is now:");
        computer.print(false);
    }
}

/** One player's bars, and the cells that the other player has guessed. */
class Board {
    static final int ROWS = 10;
    static final int COLUMNS = 10;

    private final int[][] gold = new int[ROWS][COLUMNS]; // a bar's length, or 0 for no gold
    private final boolean[][] guessed = new boolean[ROWS][COLUMNS];

    /** Lays a bar and returns true, or changes nothing and returns false if it does not fit. */
    boolean place(int row, int column, int length, boolean vertical) {
        int down = vertical ? 1 : 0;
        int right = 1 - down;
        for (int n = 0; n < length; n++) {
            int r = row + n * down;
            int c = column + n * right;
            if (r < 0 || r >= ROWS || c < 0 || c >= COLUMNS || gold[r][c] != 0) {
                return false;
            }
        }
        for (int n = 0; n < length; n++) {
            gold[row + n * down][column + n * right] = length;
        }
        return true;
    }

    void guess(int row, int column) {
        guessed[row][column] = true;
    }

    /** The number of cells of gold that have been guessed. */
    int found() {
        int total = 0;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                if (guessed[row][column] && gold[row][column] != 0) {
                    total++;
                }
            }
        }
        return total;
    }

    /** Prints the board. Gold that has not been found shows only when showGold is true. */
    void print(boolean showGold) {
        System.out.println(" 0123456789");
        for (int row = 0; row < ROWS; row++) {
            System.out.print(row);
            for (int column = 0; column < COLUMNS; column++) {
                if (guessed[row][column]) {
                    System.out.print(gold[row][column] != 0 ? '$' : '+');
                } else if (showGold && gold[row][column] != 0) {
                    System.out.print(gold[row][column]);
                } else {
                    System.out.print('.');
                }
            }
            System.out.println();
        }
    }
}
