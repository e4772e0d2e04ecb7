import java.io.*;
import java.util.*;

/* I deal the yard like a deck of cards so there are always 12 droppings. */
public class ScatScout {
    static final boolean SCAT = true, CLEAR = false;
    static boolean board[][] = new boolean[10][10];
    static boolean exposed[][] = new boolean[10][10];
    static int counts[][] = new int[10][10];
    static Random rand;

    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static final String RULES = """
        The object is to locate all of the animal droppings (scat)
        in the yard without stepping in any of it.
        You are able to step anywhere in the yard, and when you do, you
        can smell how much scat is around you but you can't be sure where
        it is.
        You indicate where you want to step by entering a row and column number.
        If you didn't step in any, that cell will be filled with a
        number indicating how many neighboring cells have scat in them.
        Also, if no neighboring cells have any scat, then all adjoining
        cells that are empty, and their immediate neighbors will display
        the count of neighboring cells that have scat.
        Try it!
        """;

    public static void main(String[] args) throws IOException {
        rand = args.length == 0 ? new Random() : new Random(Integer.parseInt(args[0]));
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 100; i++) deck.add(i);
        Collections.shuffle(deck, rand);
        for (int card : deck.subList(0, 12)) {
            board[card / 10][card % 10] = SCAT;
            for (int n : around(card)) counts[n / 10][n % 10]++;
        }
        Set<Integer> todo = new HashSet<>(deck.subList(12, 100));

        System.out.println(RULES);
        String ending = "Well done!";
        while (!todo.isEmpty()) {
            System.out.println(picture(false));
            System.out.print("Enter two integers (row and column):");
            int r = number(), c = number();
            if (r < 0 || r > 9 || c < 0 || c > 9) continue;
            if (board[r][c] != CLEAR) {
                ending = "Eeewww! You stepped in it!";
                break;
            }
            Deque<Integer> line = new ArrayDeque<>(List.of(r * 10 + c));
            while (!line.isEmpty()) {
                int k = line.poll();
                if (todo.remove(k)) {
                    exposed[k / 10][k % 10] = true;
                    if (counts[k / 10][k % 10] == 0) line.addAll(around(k));
                }
            }
        }
        System.out.println(ending);
        System.out.println(picture(true));
    }

    static List<Integer> around(int k) {
        List<Integer> out = new ArrayList<>();
        for (int j = 0; j < 100; j++)
            if (j != k && Math.abs(j / 10 - k / 10) < 2 && Math.abs(j % 10 - k % 10) < 2) out.add(j);
        return out;
    }

    static int number() throws IOException {
        while (!words.hasMoreTokens()) {
            String s = reader.readLine();
            if (s == null) System.exit(0);
            words = new StringTokenizer(s);
        }
        return Integer.parseInt(words.nextToken());
    }

    static String picture(boolean all) {
        StringBuilder sb = new StringBuilder("  0123456789\n");
        for (int r = 0; r < 10; r++) {
            sb.append(r).append(' ');
            for (int c = 0; c < 10; c++)
                sb.append(!all && !exposed[r][c] ? '.' : board[r][c] ? '*' : (char) ('0' + counts[r][c]));
            sb.append(' ').append(r).append('\n');
        }
        return sb + "  0123456789\n";
    }
}
