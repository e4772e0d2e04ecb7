import java.util.*;
public class golddigger {
static String[][] b1 = new String[10][10]; //mine
static String[][] b2 = new String[10][10]; //computers real one
static String[][] b3 = new String[10][10]; //computers one you can see
static Scanner s = new Scanner(System.in);
static Random r = new Random();
static int e1 = 0;
static int e2 = 0;

public static void main(String[] args) {
    for (int i = 0; i < 10; i++) {
        Arrays.fill(b1[i], ".");
        Arrays.fill(b2[i], ".");
        Arrays.fill(b3[i], ".");
    }
    mybar(5); mybar(4); mybar(3); mybar(3); mybar(2);
    compbar(5, 0); compbar(4, 2); compbar(3, 4); compbar(3, 6); compbar(2, 8);
    System.out.println("Your final board is:");
    show(b1);
    boolean going = true;
    while (going) {
        System.out.println("numberExposed = " + e1);
        System.out.println("numberExposed = " + e2);
        System.out.println("Player board is now:");
        show(b1);
        System.out.println("Computer board is now:");
        show(b3);
        System.out.println("Enter your guesses.");
        int r1 = s.nextInt(); int c1 = s.nextInt();
        int r2 = s.nextInt(); int c2 = s.nextInt();
        int r3 = s.nextInt(); int c3 = s.nextInt();
        int r4 = s.nextInt(); int c4 = s.nextInt();
        int r5 = s.nextInt(); int c5 = s.nextInt();
        myguess(r1, c1); myguess(r2, c2); myguess(r3, c3); myguess(r4, c4); myguess(r5, c5);
        if (e1 == 17) {
            System.out.println("you won");
            going = false;
        } else {
            for (int i = 0; i <= 5; i++) {
                if (e2 < 17) compguess();
            }
            if (e2 == 17) {
                System.out.println("you lost");
                going = false;
            }
        }
    }
}
static void myguess(int x, int y) {
    if (b3[x][y].equals(".")) {
        if (b2[x][y].equals(".")) { b3[x][y] = "+"; }
        else { b3[x][y] = "$"; e1++; }
    }
}
static void compguess() {
    int x = r.nextInt(10);
    int y = r.nextInt(10);
    if (b1[x][y].equals("+") || b1[x][y].equals("$")) { compguess(); }
    else if (b1[x][y].equals(".")) { b1[x][y] = "+"; }
    else { b1[x][y] = "$"; e2++; }
}
static void compbar(int n, int row) {
    row = row + r.nextInt(2);
    int start = r.nextInt(11 - n);
    for (int i = 0; i < n; i++) { b2[row][start + i] = n + ""; }
}
static void mybar(int n) {
    boolean bad = true;
    while (bad) {
        System.out.println("The current board is:");
        show(b1);
        System.out.println("Enter row and col of upper left end for the " + n + " long gold bar.");
        int x = s.nextInt();
        int y = s.nextInt();
        System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
        int d = s.nextInt();
        if (d == 0 && x >= 0 && y >= 0 && x <= 9 && y + n <= 10 && b1[x][y].equals(".") && b1[x][y + n - 1].equals(".")) {
            for (int i = 0; i < n; i++) { b1[x][y + i] = n + ""; }
            bad = false;
        } else if (d == 1 && x >= 0 && y >= 0 && y <= 9 && x + n <= 10 && b1[x][y].equals(".") && b1[x + n - 1][y].equals(".")) {
            for (int i = 0; i < n; i++) { b1[x + i][y] = n + ""; }
            bad = false;
        } else {
            System.out.println("Can't put it there.");
        }
    }
}
static void show(String[][] b) {
    System.out.println(" 0123456789");
    for (int i = 0; i < 10; i++) { System.out.println(i + String.join("", b[i])); }
}
}
