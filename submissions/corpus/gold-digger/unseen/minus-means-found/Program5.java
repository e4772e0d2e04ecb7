import java.util.*;

// 0 = dirt, 1 = dug dirt, 2..5 = gold, negative = gold that was found
public class Program5 {
    static Scanner in = new Scanner(System.in);
    static Random gen = new Random();

    public static void main(String[] args) {
        int[][] p = new int[10][10];
        int[][] c = new int[10][10];
        int pHits = 0, cHits = 0;

        int placed = 0;
        while (placed < 5) {
            int len = lengthOf(placed);
            System.out.println("The current board is:");
            printBoard(p, false);
            System.out.println("Enter row and col of upper left end for the " + len + " long gold bar.");
            int x = in.nextInt();
            int y = in.nextInt();
            System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
            int d = in.nextInt();
            if (check(p, x, y, d, len)) {
                put(p, x, y, d, len);
                placed++;
            } else {
                System.out.println("Can't put it there.");
            }
        }
        System.out.println("Your final board is:");
        printBoard(p, false);
        while (placed > 0) {
            int x = gen.nextInt(10), y = gen.nextInt(10), d = gen.nextInt(2);
            if (check(c, x, y, d, lengthOf(placed - 1))) put(c, x, y, d, lengthOf(--placed));
        }

        ArrayList<Integer> bag = new ArrayList<Integer>();
        for (int i = 0; i < 100; i++) bag.add(i);

        while (true) {
            System.out.println("numberExposed = " + pHits);
            System.out.println("numberExposed = " + cHits);
            System.out.println("Player board is now:");
            printBoard(p, false);
            System.out.println("Computer board is now:");
            printBoard(c, true);
            if (pHits >= 17) {
                System.out.println("Congratulations, you found all the gold.");
                return;
            }
            if (cHits >= 17) {
                System.out.println("Sorry, the computer found all your gold.");
                return;
            }
            System.out.println("Enter your guesses.");
            for (int i = 0; i < 5; i++) pHits += guess(c, in.nextInt(), in.nextInt());
            for (int i = 0; i < 5; i++) {
                int n = bag.remove(gen.nextInt(bag.size()));
                cHits += guess(p, n / 10, n % 10);
            }
        }
    }

    static int lengthOf(int which) {
        return which < 3 ? 5 - which : 6 - which;
    }

    static boolean check(int[][] b, int x, int y, int d, int len) {
        if (x < 0 || y < 0 || x >= 10 || y >= 10) return false;
        if (d == 0 && y + len >= 10) return false;
        if (d != 0 && x + len >= 10) return false;
        for (int i = 0; i < len; i++)
            if ((d == 0 ? b[x][y + i] : b[x + i][y]) != 0) return false;
        return true;
    }

    static void put(int[][] b, int x, int y, int d, int len) {
        for (int i = 0; i < len; i++) {
            if (d == 0) b[x][y + i] = len;
            else b[x + i][y] = len;
        }
    }

    static int guess(int[][] b, int x, int y) {
        if (b[x][y] == 0 || b[x][y] == 1) {
            b[x][y] = 1;
            return 0;
        }
        b[x][y] = -Math.abs(b[x][y]);
        return 1;
    }

    static void printBoard(int[][] b, boolean secret) {
        System.out.println(" 0123456789");
        for (int x = 0; x < 10; x++) {
            System.out.print(x);
            for (int v : b[x]) {
                if (v < 0) System.out.print("$");
                else if (v == 1) System.out.print("+");
                else if (v == 0 || secret) System.out.print(".");
                else System.out.print(v);
            }
            System.out.println();
        }
    }
}
