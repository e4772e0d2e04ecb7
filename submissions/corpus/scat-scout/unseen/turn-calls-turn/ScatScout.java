import java.util.Random;
import java.util.Scanner;

public class ScatScout
{
	private static final boolean SCAT = true;
	private static final boolean CLEAR = !SCAT;
	private static Random generator = new Random();

	private boolean[][] board;
	private boolean[][] exposed;
	private int[][] counts;
	private Scanner keys = new Scanner(System.in);

	public ScatScout()
	{
		board = new boolean[10][10];
		exposed = new boolean[10][10];
		counts = new int[10][10];
		// one pile in every column, and sometimes a second
		for (int col = 0; col < 10; col++)
		{
			board[generator.nextInt(10)][col] = SCAT;
			if (generator.nextBoolean())
				board[generator.nextInt(10)][col] = SCAT;
		}
		for (int row = 0; row < 10; row++)
			for (int col = 0; col < 10; col++)
				counts[row][col] = at(row-1, col-1) + at(row-1, col) + at(row-1, col+1)
				                 + at(row, col-1) + at(row, col+1)
				                 + at(row+1, col-1) + at(row+1, col) + at(row+1, col+1);
	}

	private int at(int row, int col)
	{
		try { return board[row][col] == SCAT ? 1 : 0; }
		catch (ArrayIndexOutOfBoundsException offTheEdge) { return 0; }
	}

	private void expose(int row, int col)
	{
		try
		{
			if (exposed[row][col]) return;
		}
		catch (ArrayIndexOutOfBoundsException offTheEdge) { return; }
		exposed[row][col] = true;
		if (counts[row][col] == 0)
			for (int n = 0; n < 9; n++)
				expose(row + n / 3 - 1, col + n % 3 - 1);
	}

	public String toString()
	{
		String text = String.format("%12s%n", "0123456789");
		for (int row = 0; row < 10; row++)
		{
			String middle = "";
			for (int col = 0; col < 10; col++)
			{
				if (!exposed[row][col]) middle += ".";
				else if (board[row][col] == CLEAR) middle += counts[row][col];
				else middle += "*";
			}
			text += String.format("%d %s %d %n", row, middle, row);
		}
		return text + String.format("%12s", "0123456789");
	}

	private String turn()
	{
		System.out.println(this);
		System.out.print("Enter two integers (row and column):");
		int row = keys.nextInt();
		int col = keys.nextInt();
		if (at(row, col) == 1) return "Eeewww! You stepped in it!";
		expose(row, col);
		for (int a = 0; a < 10; a++)
			for (int b = 0; b < 10; b++)
				if (board[a][b] == exposed[a][b]) return turn(); // clear and still hidden
		return "Well done!";
	}

	public static void main(String... args)
	{
		for (String a : args) generator.setSeed(Long.parseLong(a));
		System.out.printf("The object is to locate all of the animal droppings (scat) %n"
			+ "in the yard without stepping in any of it.%n%n"
			+ "You are able to step anywhere in the yard, and when you do, you %n"
			+ "can smell how much scat is around you but you can't be sure where %nit is.%n%n"
			+ "You indicate where you want to step by entering a row and column number.%n"
			+ "If you didn't step in any, that cell will be filled with a %n"
			+ "number indicating how many neighboring cells have scat in them.%n"
			+ "Also, if no neighboring cells have any scat, then all adjoining %n"
			+ "cells that are empty, and their immediate neighbors will display %n"
			+ "the count of neighboring cells that have scat.%n%nTry it!%n");
		ScatScout game = new ScatScout();
		System.out.println(game.turn());
		for (boolean[] line : game.exposed) java.util.Arrays.fill(line, true);
		System.out.println(game);
	}
}
