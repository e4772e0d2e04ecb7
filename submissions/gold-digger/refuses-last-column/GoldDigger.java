// Sample. Verdict: loses placement.
// Its bounds check is off by one, so it refuses a horizontal bar that ends in column 9.
import java.util.Random;
import java.util.Scanner;

public class GoldDigger
{
    static Scanner keyboard = new Scanner(System.in);
    static Random generator = new Random();

    public static void main(String[] args)
    {
        char[][] mine = emptyGrid();
        char[][] theirs = emptyGrid();
        int[] sizes = {5, 4, 3, 3, 2};

        int next = 0;
        while (next < sizes.length)
        {
            display("The current board is:", mine, false);
            System.out.println("Enter row and col of upper left end for the " + sizes[next] + " long gold bar.");
            int row = keyboard.nextInt();
            int col = keyboard.nextInt();
            System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
            if (addBar(mine, row, col, keyboard.nextInt(), sizes[next]))
                next++;
            else
                System.out.println("Can't put it there.");
        }
        display("Your final board is:", mine, false);

        next = 0;
        while (next < sizes.length)
            if (addBar(theirs, generator.nextInt(10), generator.nextInt(10), generator.nextInt(2), sizes[next]))
                next++;

        int myFinds = 0;
        int theirFinds = 0;
        while (myFinds < 17 && theirFinds < 17)
        {
            display("Player board is now:", mine, false);
            display("Computer board is now:", theirs, true);
            System.out.println("Enter your guesses.");
            for (int i = 0; i < 5; i++)
                myFinds += dig(theirs, keyboard.nextInt(), keyboard.nextInt());
            for (int i = 0; i < 5 && myFinds < 17; i++)
                theirFinds += dig(mine, generator.nextInt(10), generator.nextInt(10));
        }
        System.out.println(myFinds == 17 ? "You won!" : "The computer won!");
    }

    static char[][] emptyGrid()
    {
        char[][] grid = new char[10][];
        for (int i = 0; i < 10; i++)
            grid[i] = "..........".toCharArray();
        return grid;
    }

    static boolean addBar(char[][] grid, int row, int col, int down, int size)
    {
        int across = 1 - down;
        if (row < 0 || row > 9 || col < 0 || col > 9)
            return false;
        if (down == 1 && row + size > 10 || across == 1 && col + size > 9)
            return false;
        for (int i = 0; i < size; i++)
            if (grid[row + i * down][col + i * across] != '.')
                return false;
        for (int i = 0; i < size; i++)
            grid[row + i * down][col + i * across] = (char) ('0' + size);
        return true;
    }

    // Returns 1 for new gold, and 0 for anything else.
    static int dig(char[][] grid, int row, int col)
    {
        if (grid[row][col] == '.')
            grid[row][col] = '+';
        if (!Character.isDigit(grid[row][col]))
            return 0;
        grid[row][col] = '$';
        return 1;
    }

    static void display(String title, char[][] grid, boolean secret)
    {
        System.out.println(title);
        System.out.println(" 0123456789");
        for (int i = 0; i < 10; i++)
        {
            String line = new String(grid[i]);
            System.out.println(i + (secret ? line.replaceAll("[2-5]", ".") : line));
        }
    }
}
