// Program 2
import java.util.Scanner;
import java.util.Random;

public class ScatScout {
    static final boolean SCAT = true;
    static final boolean CLEAR = false;
    static boolean[][] board = new boolean[10][10];
    static boolean[][] exposed = new boolean[10][10];
    static int[][] counts = new int[10][10];
    static Random rand = new Random();

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        if (args.length != 0) {
            rand.setSeed(Integer.parseInt(args[0]));
        }
        int howMany = 0;
        for (int i = 0; i <= 9; i++) {
            for (int j = 0; j <= 9; j++) {
                if (rand.nextInt(8) == 3) {
                    board[i][j] = SCAT;
                    howMany = howMany + 1;
                }
            }
        }
        doCounts();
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
        boolean gameOver = false;
        while (gameOver == false) {
            printIt(false);
            System.out.print("Enter two integers (row and column):");
            int num1 = scan.nextInt();
            int num2 = scan.nextInt();
            if (board[num1][num2] == SCAT) {
                System.out.println("Eeewww! You stepped in it!");
                gameOver = true;
            } else {
                expose(num1, num2);
                int dots = 0;
                for (int i = 0; i <= 9; i++)
                    for (int j = 0; j <= 9; j++)
                        if (exposed[i][j] == false) dots++;
                if (dots == howMany) {
                    System.out.println("Well done!");
                    gameOver = true;
                }
            }
        }
        printIt(true);
    }

    static void doCounts() {
        for (int i = 0; i <= 9; i++) {
            for (int j = 0; j <= 9; j++) {
                int n = 0;
                if (i > 0 && j > 0 && board[i - 1][j - 1]) n++;
                if (i > 0 && board[i - 1][j]) n++;
                if (i > 0 && j < 9 && board[i - 1][j + 1]) n++;
                if (j > 0 && board[i][j - 1]) n++;
                if (j < 9 && board[i][j + 1]) n++;
                if (i < 9 && j > 0 && board[i + 1][j - 1]) n++;
                if (i < 9 && board[i + 1][j]) n++;
                else if (i < 9 && j < 9 && board[i + 1][j + 1]) n++;
                counts[i][j] = n;
            }
        }
    }

    static void expose(int r, int c) {
        if (r < 0 || r > 9 || c < 0 || c > 9 || exposed[r][c]) return;
        exposed[r][c] = true;
        if (counts[r][c] > 0) return;
        for (int i = -1; i <= 1; i++)
            for (int j = -1; j <= 1; j++)
                expose(r + i, c + j);
    }

    static void printIt(boolean end) {
        System.out.println("  0123456789");
        for (int i = 0; i <= 9; i++) {
            System.out.print(i + " ");
            for (int j = 0; j <= 9; j++) {
                if (end == true && board[i][j] == SCAT) System.out.print("*");
                else if (end == true || exposed[i][j] == true) System.out.print(counts[i][j]);
                else System.out.print(".");
            }
            System.out.println(" " + i);
        }
        System.out.println("  0123456789");
    }
}
