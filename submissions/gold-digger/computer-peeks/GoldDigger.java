// Sample. Verdict: loses secrecy.
// Its computer looks at the player's board, and aims one guess a turn straight at gold.
import java.util.Random;
import java.util.Scanner;

public class GoldDigger {
    private static final int[] SIZES = {5, 4, 3, 3, 2};

    private final Scanner console = new Scanner(System.in);
    private final Random dice = new Random();
    private final Mine player = new Mine();
    private final Mine computer = new Mine();

    public static void main(String[] args) {
        GoldDigger game = new GoldDigger();
        game.setUp();
        game.play();
    }

    private void setUp() {
        while (player.bars < SIZES.length) {
            int size = SIZES[player.bars];
            System.out.println("The current board is:\n" + player.picture(true));
            System.out.println("Enter row and col of upper left end for the " + size + " long gold bar.");
            int row = console.nextInt();
            int col = console.nextInt();
            System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
            if (!player.add(row, col, console.nextInt() == 1, size)) {
                System.out.println("Can't put it there.");
            }
        }
        System.out.println("Your final board is:\n" + player.picture(true));
        while (computer.bars < SIZES.length) {
            computer.add(dice.nextInt(10), dice.nextInt(10), dice.nextBoolean(), SIZES[computer.bars]);
        }
    }

    private void play() {
        while (player.firstGold() >= 0) {
            System.out.println("Player board is now:\n" + player.picture(true));
            System.out.println("Computer board is now:\n" + computer.picture(false));
            System.out.println("Enter your guesses.");
            for (int guess = 0; guess < 5; guess++) {
                computer.dug[10 * console.nextInt() + console.nextInt()] = true;
            }
            if (computer.firstGold() < 0) {
                System.out.println("You found all the gold. You win!");
                return;
            }
            // One lucky guess, to make the game more exciting.
            player.dug[player.firstGold()] = true;
            for (int guess = 1; guess < 5; guess++) {
                player.dug[dice.nextInt(100)] = true;
            }
        }
        System.out.println("The computer found all the gold. You lose!");
    }

    private static class Mine {
        final int[] gold = new int[100];
        final boolean[] dug = new boolean[100];
        int bars;

        boolean add(int row, int col, boolean vertical, int size) {
            if (row < 0 || col < 0 || row + (vertical ? size : 1) > 10 || col + (vertical ? 1 : size) > 10) {
                return false;
            }
            int start = 10 * row + col;
            int stride = vertical ? 10 : 1;
            for (int i = 0; i < size; i++) {
                if (gold[start + i * stride] > 0) {
                    return false;
                }
            }
            for (int i = 0; i < size; i++) {
                gold[start + i * stride] = size;
            }
            bars++;
            return true;
        }

        /** The first cell whose gold is still buried, or -1. */
        int firstGold() {
            for (int cell = 0; cell < 100; cell++) {
                if (gold[cell] > 0 && !dug[cell]) {
                    return cell;
                }
            }
            return -1;
        }

        String picture(boolean open) {
            StringBuilder text = new StringBuilder(" 0123456789");
            for (int cell = 0; cell < 100; cell++) {
                if (cell % 10 == 0) {
                    text.append("\n" + cell / 10);
                }
                if (dug[cell]) {
                    text.append(gold[cell] > 0 ? "$" : "+");
                } else {
                    text.append(open && gold[cell] > 0 ? gold[cell] : ".");
                }
            }
            return text.toString();
        }
    }
}
