import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/** Scat Scout as objects: a shuffled yard, a queue for the flood and a countdown to the win. */
public class ScatScout {
    static final boolean SCAT = true, CLEAR = false;
    static final int PILES = 15;
    static final String INTRO = """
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
        """;

    record Cell(int row, int col) {
        boolean inside() {
            return row >= 0 && row < 10 && col >= 0 && col < 10;
        }

        List<Cell> neighbours() {
            List<Cell> around = new ArrayList<>();
            for (int k = 0; k < 9; k++) {
                Cell next = new Cell(row + k / 3 - 1, col + k % 3 - 1);
                if (k != 4 && next.inside()) around.add(next);
            }
            return around;
        }
    }

    enum State { PLAYING, WON, LOST }

    static class Yard {
        private final boolean[][] board = new boolean[10][10];
        private final boolean[][] exposed = new boolean[10][10];
        private final int[][] counts = new int[10][10];
        private int remaining = 100 - PILES;
        State state = State.PLAYING;

        Yard(Random random) {
            List<Cell> cells = new ArrayList<>();
            for (int n = 0; n < 100; n++) cells.add(new Cell(n / 10, n % 10));
            Collections.shuffle(cells, random);
            for (Cell pile : cells.subList(0, PILES)) {
                board[pile.row][pile.col] = SCAT;
                for (Cell near : pile.neighbours()) counts[near.row][near.col]++;
            }
        }

        void step(Cell start) {
            if (board[start.row][start.col] != CLEAR) {
                state = State.LOST;
                return;
            }
            Deque<Cell> queue = new ArrayDeque<>(List.of(start));
            while (!queue.isEmpty()) {
                Cell cell = queue.remove();
                if (exposed[cell.row][cell.col] || board[cell.row][cell.col]) continue;
                exposed[cell.row][cell.col] = true;
                remaining--;
                if (counts[cell.row][cell.col] == 0) queue.addAll(cell.neighbours());
            }
            if (remaining <= 0) state = State.WON;
        }

        char symbol(int r, int c) {
            if (state == State.PLAYING && !exposed[r][c]) return '.';
            return board[r][c] ? '*' : (char) ('0' + counts[r][c]);
        }

        @Override
        public String toString() {
            StringBuilder text = new StringBuilder("  0123456789\n");
            for (int r = 0; r < 10; r++) {
                text.append(r).append(' ');
                for (int c = 0; c < 10; c++) text.append(symbol(r, c));
                text.append(' ').append(r).append('\n');
            }
            return text.append("  0123456789\n").toString();
        }
    }

    static Cell readCell(BufferedReader reader) throws IOException {
        while (true) {
            System.out.print("Enter two integers (row and column):");
            String line = reader.readLine();
            if (line == null) return null;
            if (line.trim().matches("\\d\\s+\\d")) {
                String[] parts = line.trim().split("\\s+");
                return new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
            }
            System.out.println("Please give two numbers from 0 to 9.");
        }
    }

    public static void main(String[] args) throws IOException {
        Yard yard = new Yard(args.length == 0 ? new Random() : new Random(Long.parseLong(args[0])));
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.print(INTRO);
        while (yard.state == State.PLAYING) {
            System.out.print(yard);
            Cell move = readCell(reader);
            if (move == null) return;
            yard.step(move);
        }
        System.out.println(yard.state == State.WON ? "Well done!" : "Eeewww! You stepped in it!");
        System.out.print(yard);
    }
}
