import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** Gold Digger with a seeded computer that guesses at random and never repeats itself. */
public class GoldDigger {
    static final int[] SIZES = {5, 4, 3, 3, 2};
    static Random rand = new Random();
    static Scanner in = new Scanner(System.in);
    static int[][] mine = new int[10][10];
    static int[][] theirs = new int[10][10];
    static char[][] myMarks = new char[10][10];
    static char[][] theirMarks = new char[10][10];
    static List<Integer> untried = new ArrayList<>();

    public static void main(String[] args) {
        if (args.length > 0) rand = new Random(Long.parseLong(args[0]));
        for (int n = 0; n < 100; n++) untried.add(n);
        Collections.shuffle(untried, rand);
        placeComputer();
        for (int size : SIZES) placeHuman(size);
        System.out.println("Your final board is:");
        print(mine, myMarks, true);

        String result;
        while (true) {
            showBoth();
            humanTurn();
            if (unfound(theirs, theirMarks) == 0) {
                result = "You found all of the gold. You win!";
                break;
            }
            computerTurn();
            if (unfound(mine, myMarks) == 0) {
                result = "The computer found all of your gold. You lose.";
                break;
            }
        }
        showBoth(); // the last boards
        System.out.println(result);
    }

    static boolean inside(int r, int c) {
        return r >= 0 && r < 10 && c >= 0 && c < 10;
    }

    static boolean fits(int[][] bars, int row, int col, int dir, int size) {
        for (int k = 0; k < size; k++) {
            int r = row + k * dir, c = col + k * (1 - dir);
            if (!inside(r, c)) return false;
            if (bars[r][c] != 0) return false;
        }
        return true;
    }

    static void draw(int[][] bars, int row, int col, int dir, int size) {
        for (int k = 0; k < size; k++) {
            int r = row + k * dir, c = col + k * (1 - dir);
            if (inside(r, c)) bars[r][c] = size;
        }
    }

    static void placeHuman(int size) {
        while (true) {
            System.out.println("The current board is:");
            print(mine, myMarks, true);
            System.out.println("Enter row and col of upper left end for the " + size + " long gold bar.");
            int row = in.nextInt(), col = in.nextInt();
            System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
            int dir = in.nextInt() == 0 ? 0 : 1;
            if (fits(mine, row, col, dir, size)) {
                draw(mine, row, col, dir, size);
                return;
            }
            System.out.println("Can't put it there.");
        }
    }

    static void placeComputer() {
        for (int length : SIZES) {
            int r, c, d;
            do {
                r = rand.nextInt(10);
                c = rand.nextInt(10);
                d = rand.nextInt(2);
            } while (!fits(theirs, r, c, d, length));
            draw(theirs, r, c, d, length);
        }
    }

    static void dig(int[][] bars, char[][] marks, int r, int c) {
        if (inside(r, c) && marks[r][c] == 0) marks[r][c] = bars[r][c] > 0 ? '$' : '+';
    }

    static void humanTurn() {
        System.out.println("Enter your guesses.");
        List<int[]> guesses = new ArrayList<>();
        while (guesses.size() < 5) {
            int[] guess = {in.nextInt(), in.nextInt()};
            guesses.add(guess);
        }
        for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);
    }

    static void computerTurn() {
        for (int shot = 0; shot < 5 && !untried.isEmpty(); shot++) {
            int cell = untried.remove(0);
            dig(mine, myMarks, cell / 10, cell % 10);
        }
    }

    static int unfound(int[][] bars, char[][] marks) {
        int left = 0;
        for (int n = 0; n < 100; n++) {
            if (bars[n / 10][n % 10] > 0 && marks[n / 10][n % 10] == 0) left++;
        }
        return left;
    }

    static int finds(char[][] marks) {
        int total = 0;
        for (char[] line : marks) {
            for (char mark : line) if (mark == '$') total++;
        }
        return total;
    }

    static void showBoth() {
        System.out.println("numberExposed = " + finds(theirMarks));
        System.out.println("numberExposed = " + finds(myMarks));
        System.out.println("Player board is now:");
        print(mine, myMarks, true);
        System.out.println("Computer board is now:");
        print(theirs, theirMarks, false);
    }

    static void print(int[][] bars, char[][] marks, boolean own) {
        System.out.println(" 0123456789");
        for (int r = 0; r < 10; r++) {
            System.out.print(r);
            for (int c = 0; c < 10; c++) {
                char symbol = '.';
                if (own && bars[r][c] > 0) symbol = (char) ('0' + bars[r][c]);
                if (marks[r][c] != 0) symbol = marks[r][c];
                System.out.print(symbol);
            }
            System.out.println();
        }
    }
}
