// Sample. Verdict: loses loss.
// It tests for the win first, so stepping in scat with one clear cell still hidden wins.
import java.util.Random;
import java.util.Scanner;

public class ScatScout {
    private enum State { PLAYING, WON, LOST }

    private static final boolean SCAT = true;
    private static final boolean CLEAR = false;
    private static final int WIDTH = 10;
    private static final int SCAT_TOTAL = 10;
    private static final String RULER = "  0123456789";

    private final boolean[][] board = new boolean[WIDTH][WIDTH];
    private final boolean[][] exposed = new boolean[WIDTH][WIDTH];
    private final int[][] counts = new int[WIDTH][WIDTH];
    private int hiddenCells = WIDTH * WIDTH;
    private State state = State.PLAYING;

    public static void main(String[] args) {
        ScatScout game = new ScatScout();
        game.scatter(args.length > 0 ? new Random(Integer.parseInt(args[0])) : new Random());
        System.out.print("""
                The object is to locate all of the animal droppings (scat)
                in the yard without stepping in any of it.
                You are able to step anywhere in the yard, and when you do, you
                can smell how much scat is around you but you can't be sure where
                it is.
                You indicate where you want to step by entering a row and column number.
                If you didn't step in any, that cell will be filled with a
                number indicating how many neighboring cells have scat in them.
                Also, if no neighboring cells have any scat, then all adjoining
                cells that are empty, and their immediate neighbors will display
                the count of neighboring cells that have scat.
                Try it!
                """);
        Scanner console = new Scanner(System.in);
        while (game.state == State.PLAYING) {
            game.render();
            System.out.print("Enter two integers (row and column):");
            game.move(console.nextInt(), console.nextInt());
        }
        System.out.println(game.state == State.WON ? "Well done!" : "Eeewww! You stepped in it!");
        game.render();
    }

    /** Takes one step. The player has won when only as many cells are hidden as hold scat. */
    private void move(int row, int col) {
        uncover(row, col);
        if (hiddenCells == SCAT_TOTAL) {
            state = State.WON;
        } else if (board[row][col] == SCAT) {
            state = State.LOST;
        }
    }

    /** Drops scat on random cells, trying again when a cell already has some. */
    private void scatter(Random random) {
        int placed = 0;
        while (placed < SCAT_TOTAL) {
            int row = random.nextInt(WIDTH);
            int col = random.nextInt(WIDTH);
            if (board[row][col] == CLEAR) {
                board[row][col] = SCAT;
                placed++;
                around(row, col, (r, c) -> counts[r][c]++);
            }
        }
    }

    private void uncover(int row, int col) {
        if (!exposed[row][col]) {
            exposed[row][col] = true;
            hiddenCells--;
            if (counts[row][col] == 0) {
                around(row, col, this::uncover);
            }
        }
    }

    private interface Visitor {
        void visit(int row, int col);
    }

    /** Visits a cell and all that touch it. */
    private static void around(int row, int col, Visitor visitor) {
        for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, WIDTH); r++) {
            for (int c = Math.max(col - 1, 0); c < Math.min(col + 2, WIDTH); c++) {
                visitor.visit(r, c);
            }
        }
    }

    private void render() {
        System.out.println(RULER);
        for (int row = 0; row < WIDTH; row++) {
            System.out.print(row + " ");
            for (int col = 0; col < WIDTH; col++) {
                System.out.print(symbol(row, col));
            }
            System.out.println(" " + row);
        }
        System.out.println(RULER);
    }

    private char symbol(int row, int col) {
        if (state == State.PLAYING && !exposed[row][col]) {
            return '.';
        }
        return board[row][col] == SCAT ? '*' : (char) ('0' + counts[row][col]);
    }
}
