// Sample. Verdict: loses builds.
// It was handed in half done, with a call to printboard where the method is printBoard.
import java.util.Random;
import java.util.Scanner;

public class ScatScout {
    static final boolean SCAT = true;
    static final boolean CLEAR = false;
    static Random rand = new Random();

    public static void main(String[] args) {
        if (args.length > 0) rand.setSeed(Integer.parseInt(args[0]));
        boolean[][] board = new boolean[10][10];
        boolean[][] exposed = new boolean[10][10];
        int[][] counts = new int[10][10]; // TODO fill these in
        for (int n = 0; n < 10; n++) board[rand.nextInt(10)][rand.nextInt(10)] = SCAT;

        Scanner in = new Scanner(System.in);
        int row, col;
        do {
            printboard(exposed, counts);
            System.out.print("Enter two integers (row and column):");
            row = in.nextInt();
            col = in.nextInt();
            exposed[row][col] = true;
        } while (board[row][col] == CLEAR);
        System.out.println("Eeewww! You stepped in it!");
    }

    static void printBoard(boolean[][] exposed, int[][] counts) {
        System.out.println("  0123456789");
        for (int row = 0; row < 10; row++) {
            System.out.print(row + " ");
            for (int col = 0; col < 10; col++) System.out.print(exposed[row][col] ? counts[row][col] : ".");
            System.out.println(" " + row);
        }
        System.out.println("  0123456789");
    }
}
