import java.util.Random;
import java.util.Scanner;

public class ScatScout {
	static final boolean SCAT = true;
	static final boolean CLEAR = false;
	static boolean[][] board = new boolean[10][10];
	static boolean[][] exposed = new boolean[10][10];
	static int[][] counts = new int[10][10];
	static Random myRandom;

	enum Result { OK, DEAD, WINNER }

	public static void main(String[] args) {
		int seed = 123; // so I know where it is
		if (args.length > 0) {
			seed = Integer.parseInt(args[0]);
		} else {
			seed = (int) System.nanoTime();
		}
		myRandom = new Random(seed);
		setUp();
		System.out.println("The object is to locate all of the animal droppings (scat)\n" +
				"in the yard without stepping in any of it.\n" +
				"You are able to step anywhere in the yard, and when you do, you\n" +
				"can smell how much scat is around you but you can't be sure where\n" +
				"it is.\n" +
				"You indicate where you want to step by entering a row and column number.\n" +
				"If you didn't step in any, that cell will be filled with a\n" +
				"number indicating how many neighboring cells have scat in them.\n" +
				"Also, if no neighboring cells have any scat, then all adjoining\n" +
				"cells that are empty, and their immediate neighbors will display\n" +
				"the count of neighboring cells that have scat.\n" +
				"Try it!");
		printYard(false);
		Scanner stdin = new Scanner(System.in);
		while (true) {
			System.out.print("Enter two integers (row and column):");
			switch (move(stdin.nextInt(), stdin.nextInt())) {
			case OK:
				printYard(false);
				break;
			case DEAD:
				System.out.println("Eeewww! You stepped in it!");
				printYard(true);
				break; // game over
			case WINNER:
				System.out.println("Well done!");
				printYard(false);
				return;
			}
		}
	}

	static Result move(int r, int c) {
		if (board[r][c] == SCAT)
			return Result.DEAD;
		expose(r, c);
		int good = 0;
		for (int i = 0; i < board.length; i++)
			for (int j = 0; j < board.length; j++)
				if (exposed[i][j] || board[i][j])
					good++;
		return good == 100 ? Result.WINNER : Result.OK;
	}

	static boolean outside(int r, int c) {
		return Math.min(r, c) < 0 || Math.max(r, c) >= board.length;
	}

	static void expose(int r, int c) {
		if (outside(r, c) || exposed[r][c])
			return;
		exposed[r][c] = true;
		if (counts[r][c] == 0)
			for (int i = r - 1; i <= r + 1; i++)
				for (int j = c - 1; j <= c + 1; j++)
					expose(i, j);
	}

	static void setUp() {
		for (int r = 0; r < board.length; r++) {
			for (int c = 0; c < board.length; c++) {
				board[r][c] = CLEAR;
				if (myRandom.nextInt(9) + 1 == 9) {
					board[r][c] = SCAT;
					for (int i = r - 1; i <= r + 1; i++)
						for (int j = c - 1; j <= c + 1; j++)
							if (!outside(i, j))
								counts[i][j]++;
				}
			}
		}
	}

	static void printYard(boolean cheat) {
		for (int r = -1; r <= 10; r++) {
			if (r == -1 || r == 10) {
				System.out.println("  0123456789");
				continue;
			}
			System.out.printf("%d ", r);
			for (int c = 0; c < 10; c++) {
				if (exposed[r][c] || cheat)
					System.out.print(board[r][c] ? "*" : Integer.toString(counts[r][c]));
				else
					System.out.print(".");
			}
			System.out.printf(" %d\n", r);
		}
	}
}
