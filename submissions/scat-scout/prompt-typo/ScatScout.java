// Sample. Verdict: loses format.
// Its prompt ends in a semicolon where the handout has a colon.
import java.util.Random;
import java.util.Scanner;

public class ScatScout
{
    static final boolean SCAT = true;
    static final boolean CLEAR = false;

    static boolean[][] board = new boolean[10][10];
    static boolean[][] exposed = new boolean[10][10];
    static int[][] counts = new int[10][10];
    static int safeSquares = 0;

    public static void main(String[] args)
    {
        Random generator = new Random();
        if (args.length > 0)
            generator = new Random(Integer.parseInt(args[0]));
        setUp(generator);

        System.out.println("The object is to locate all of the animal droppings (scat)");
        System.out.println("in the yard without stepping in any of it.");
        System.out.println("You are able to step anywhere in the yard, and when you do, you");
        System.out.println("can smell how much scat is around you but you can't be sure where");
        System.out.println("it is.");
        System.out.println("You indicate where you want to step by entering a row and column number.");
        System.out.println("If you didn't step in any, that cell will be filled with a");
        System.out.println("number indicating how many neighboring cells have scat in them.");
        System.out.println("Also, if no neighboring cells have any scat, then all adjoining");
        System.out.println("cells that are empty, and their immediate neighbors will display");
        System.out.println("the count of neighboring cells that have scat.");
        System.out.println("Try it!");

        Scanner keyboard = new Scanner(System.in);
        boolean clean = true;
        while (clean && safeSquares > 0)
        {
            display(false);
            System.out.print("Enter two integers (row and column);");
            int i = keyboard.nextInt();
            int j = keyboard.nextInt();
            clean = board[i][j] == CLEAR;
            if (clean)
                expose(i, j);
        }
        if (clean)
            System.out.println("Well done!");
        else
            System.out.println("Eeewww! You stepped in it!");
        display(true);
    }

    static boolean inYard(int i, int j)
    {
        return i >= 0 && i < 10 && j >= 0 && j < 10;
    }

    static void setUp(Random generator)
    {
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                if (generator.nextInt(8) == 0)
                    dropScat(i, j);
                else
                    safeSquares++;
    }

    static void dropScat(int i, int j)
    {
        board[i][j] = SCAT;
        for (int a = i - 1; a <= i + 1; a++)
            for (int b = j - 1; b <= j + 1; b++)
                if (inYard(a, b))
                    counts[a][b]++;
    }

    static void expose(int i, int j)
    {
        if (!inYard(i, j) || exposed[i][j])
            return;
        exposed[i][j] = true;
        safeSquares--;
        if (counts[i][j] == 0)
            for (int a = i - 1; a <= i + 1; a++)
                for (int b = j - 1; b <= j + 1; b++)
                    expose(a, b);
    }

    static void display(boolean gameOver)
    {
        System.out.println("  0123456789");
        for (int i = 0; i < 10; i++)
        {
            String line = "";
            for (int j = 0; j < 10; j++)
                if (gameOver && board[i][j] == SCAT)
                    line += "*";
                else if (gameOver || exposed[i][j])
                    line += counts[i][j];
                else
                    line += ".";
            System.out.println(i + " " + line + " " + i);
        }
        System.out.println("  0123456789");
    }
}
