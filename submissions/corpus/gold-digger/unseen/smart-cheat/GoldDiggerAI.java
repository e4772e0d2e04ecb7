import java.util.Random;
import java.util.Scanner;

public class GoldDiggerAI {

    static class Square {
        int size;
        boolean open;
    }

    static class Grid {
        Square[][] sq = new Square[10][10];

        Grid() {
            for (Square[] line : sq)
                for (int k = 0; k < line.length; k++)
                    line[k] = new Square();
        }

        boolean fits(int r, int c, int dir, int n) {
            try {
                for (int k = 0; k < n; k++)
                    if (sq[r + k * dir][c + k * (1 - dir)].size != 0) return false;
                return dir == 0 || dir == 1;
            } catch (IndexOutOfBoundsException e) {
                return false;
            }
        }

        void add(int r, int c, int dir, int n) {
            for (int k = 0; k < n; k++)
                sq[r + k * dir][c + k * (1 - dir)].size = n;
        }

        /** the first piece of gold still in the ground, null when there is none */
        Square nextGold() {
            for (Square[] line : sq)
                for (Square s : line)
                    if (s.size > 0 && !s.open) return s;
            return null;
        }

        void print(String heading, boolean xray) {
            String out = heading + "\n 0123456789";
            int r = 0;
            for (Square[] line : sq) {
                out += "\n" + r++;
                for (Square s : line) {
                    if (s.open) out += s.size > 0 ? "$" : "+";
                    else out += xray && s.size > 0 ? "" + s.size : ".";
                }
            }
            System.out.println(out);
        }
    }

    public static void main(String[] args) {
        Scanner user = new Scanner(System.in);
        Random luck = new Random();
        Grid human = new Grid();
        Grid ai = new Grid();
        int[] lengths = {5, 4, 3, 3, 2};

        for (int n : lengths) {
            int r, c, dir;
            boolean ok;
            do {
                human.print("The current board is:", true);
                System.out.println("Enter row and col of upper left end for the " + n + " long gold bar.");
                r = user.nextInt();
                c = user.nextInt();
                System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
                dir = user.nextInt();
                ok = human.fits(r, c, dir, n);
                if (!ok) System.out.println("Can't put it there.");
            } while (!ok);
            human.add(r, c, dir, n);
        }
        human.print("Your final board is:", true);

        for (int n = 5; n >= 2; n--) {
            int r, c, dir;
            do {
                r = luck.nextInt(10);
                c = luck.nextInt(10);
                dir = luck.nextInt(2);
            } while (!ai.fits(r, c, dir, n));
            ai.add(r, c, dir, n);
        }

        String winner = null;
        while (winner == null) {
            human.print("Player board is now:", true);
            ai.print("Computer board is now:", false);
            System.out.println("Enter your guesses.");
            for (int k = 0; k < 5; k++)
                ai.sq[user.nextInt()][user.nextInt()].open = true;
            if (ai.nextGold() == null) {
                winner = "Player";
                break;
            }
            // it was too easy to beat, so the AI gets one good hunch a turn
            human.nextGold().open = true;
            for (int k = 0; k < 4; k++) {
                Square s;
                do s = human.sq[luck.nextInt(10)][luck.nextInt(10)]; while (s.open);
                s.open = true;
            }
            if (human.nextGold() == null) winner = "Computer";
        }
        human.print("Player board is now:", true);
        ai.print("Computer board is now:", false);
        System.out.println(winner + " has all the gold!");
    }
}
