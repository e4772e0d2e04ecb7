import java.util.Random;
import java.util.Scanner;

public class GoldGame
{
    static final int HUMAN = 0, ROBOT = 1;
    static int[][][] gold = new int[2][10][10];
    static boolean[][][] asked = new boolean[2][10][10];
    static int[] taken = new int[2];
    static Scanner keyboard = new Scanner(System.in);
    static Random brain = new Random();

    // The robot's hiding place. It gets flipped and turned so it is not always the same.
    static String[] map = { "55555", "44442", "33302", "33300" };

    public static void main(String[] args)
    {
        boolean flipRows = brain.nextBoolean(), flipCols = brain.nextBoolean(), turn = brain.nextBoolean();
        for (int i = 0; i < map.length; i++)
            for (int j = 0; j < 5; j++)
            {
                int r = flipRows ? 9 - i : i;
                int c = flipCols ? 9 - j : j;
                gold[ROBOT][turn ? c : r][turn ? r : c] = map[i].charAt(j) - '0';
            }

        askFor(5);
        askFor(4);
        askFor(3);
        askFor(3);
        askFor(2);
        System.out.println("Your final board is:");
        draw(HUMAN);

        do
        {
            System.out.println("numberExposed = " + taken[ROBOT]);
            System.out.println("numberExposed = " + taken[HUMAN]);
            System.out.println("Player board is now:");
            draw(HUMAN);
            System.out.println("Computer board is now:");
            draw(ROBOT);
            System.out.println("Enter your guesses.");
            int[] typed = new int[10];
            for (int i = 0; i < 10; i++)
                typed[i] = keyboard.nextInt();
            for (int i = 0; i < 10; i += 2)
                ask(ROBOT, typed[i], typed[i + 1]);
            for (int i = 0; i < 5 && taken[ROBOT] != 17; i++)
                ask(HUMAN, brain.nextInt(10), brain.nextInt(10));
        } while (taken[HUMAN] != 17 && taken[ROBOT] != 17);

        if (taken[ROBOT] == 17)
            System.out.println("beep boop. i am broke.");
        else
            System.out.println("beep boop. i am rich.");
    }

    static void ask(int who, int r, int c)
    {
        if (r < 0 || r > 9 || c < 0 || c > 9)
            return;
        if (!asked[who][r][c] && gold[who][r][c] > 0)
            taken[who]++;
        asked[who][r][c] = true;
    }

    static void askFor(int size)
    {
        System.out.println("The current board is:");
        draw(HUMAN);
        System.out.printf("Enter row and col of upper left end for the %d long gold bar.%n", size);
        int top = keyboard.nextInt();
        int left = keyboard.nextInt();
        System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
        int way = keyboard.nextInt();
        int bottom = way == 1 ? top + size - 1 : top;
        int right = way == 0 ? left + size - 1 : left;
        int free = 0;
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++)
                if (r >= top && r <= bottom && c >= left && c <= right && gold[HUMAN][r][c] == 0)
                    free++;
        if (free != size)
        {
            System.out.println("Can't put it there.");
            askFor(size);
            return;
        }
        for (int r = top; r <= bottom; r++)
            for (int c = left; c <= right; c++)
                gold[HUMAN][r][c] = size;
    }

    static void draw(int who)
    {
        System.out.println("  0 1 2 3 4 5 6 7 8 9");
        for (int r = 0; r < 10; r++)
        {
            System.out.print(r);
            for (int c = 0; c < 10; c++)
            {
                if (asked[who][r][c])
                    System.out.print(gold[who][r][c] > 0 ? " $" : " +");
                else if (who == HUMAN && gold[who][r][c] > 0)
                    System.out.print(" " + gold[who][r][c]);
                else
                    System.out.print(" .");
            }
            System.out.println();
        }
    }
}
