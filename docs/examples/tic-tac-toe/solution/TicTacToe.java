import java.util.Random;
import java.util.Scanner;

/** Tic-tac-toe against a computer that moves at random. */
public class TicTacToe {
    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6},
    };

    static final char[] board = ".........".toCharArray();
    static final Random random = new Random();

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        printBoard();
        while (result() == null) {
            System.out.print("Your move (row and column): ");
            int cell = 3 * input.nextInt() + input.nextInt();
            if (board[cell] != '.') {
                System.out.println("That cell is taken.");
            } else {
                board[cell] = 'X';
                if (result() == null) {
                    computerMoves();
                }
            }
            printBoard();
        }
        System.out.println(result());
    }

    static void computerMoves() {
        int cell = random.nextInt(9);
        while (board[cell] != '.') {
            cell = random.nextInt(9);
        }
        board[cell] = 'O';
    }

    /** The closing message, or null while the game goes on. */
    static String result() {
        for (int[] line : LINES) {
            char mark = board[line[0]];
            if (mark != '.' && mark == board[line[1]] && mark == board[line[2]]) {
                return mark == 'X' ? "You win!" : "You lose!";
            }
        }
        return new String(board).contains(".") ? null : "It's a draw.";
    }

    static void printBoard() {
        for (int row = 0; row < 3; row++) {
            System.out.println(new String(board, 3 * row, 3));
        }
    }
}
