import java.util.*;

/** One loop that eats one number at a time and remembers what it is waiting for. */
public class Main {
    enum Waiting { CORNER, DIRECTION, GUESSES, NOTHING }

    record Cell(int row, int col) { }

    static Map<Cell, Character> player = new HashMap<>();
    static Map<Cell, Character> computer = new HashMap<>();
    static Queue<Integer> sizes = new LinkedList<>(Arrays.asList(5, 4, 3, 3, 2));
    static int mower = 99;

    public static void main(String[] args) {
        Random rnd = args.length > 0 ? new Random(args[0].hashCode()) : new Random();
        // every bar gets a column to itself so they can never cross
        List<Integer> columns = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
        for (int size : sizes)
            lay(computer, rnd.nextInt(11 - size), columns.remove(rnd.nextInt(columns.size())), 1, size);

        Scanner sc = new Scanner(System.in);
        List<Integer> nums = new ArrayList<>();
        Waiting now = nextBar();
        while (now != Waiting.NOTHING && sc.hasNextInt()) {
            nums.add(sc.nextInt());
            if (now == Waiting.CORNER && nums.size() == 2) {
                System.out.print("Enter the direction, 0 for horizontal, 1 for vertical. ");
                now = Waiting.DIRECTION;
            } else if (now == Waiting.DIRECTION) {
                if (lay(player, nums.get(0), nums.get(1), nums.get(2), sizes.peek())) sizes.remove();
                else System.out.println("Can't put it there.");
                nums.clear();
                now = nextBar();
            } else if (nums.size() == 10) {
                while (!nums.isEmpty()) shovel(computer, new Cell(nums.remove(0), nums.remove(0)));
                for (int i = 0; i < 5 && found(computer) < 17; i++, mower--)
                    shovel(player, new Cell(mower % 10, mower / 10));
                now = nextRound();
            }
        }
    }

    static Waiting nextBar() {
        if (sizes.isEmpty()) {
            System.out.print("Your final board is:\n" + text(player));
            return nextRound();
        }
        System.out.print("The current board is:\n" + text(player)
                + "Enter row and col of upper left end for the " + sizes.peek() + " long gold bar. ");
        return Waiting.CORNER;
    }

    static Waiting nextRound() {
        System.out.print("numberExposed = " + found(computer) + "\nnumberExposed = " + found(player)
                + "\nPlayer board is now:\n" + text(player) + "Computer board is now:\n" + text(computer));
        if (Math.max(found(computer), found(player)) == 17) {
            System.out.println("Final score: you " + found(computer) + ", me " + found(player) + ".");
            return Waiting.NOTHING;
        }
        System.out.print("Enter your guesses. ");
        return Waiting.GUESSES;
    }

    static boolean lay(Map<Cell, Character> side, int row, int col, int dir, int size) {
        Map<Cell, Character> bar = new HashMap<>();
        for (int i = 0; i < size; i++) {
            Cell c = dir == 0 ? new Cell(row, col + i) : new Cell(row + i, col);
            if (c.row < 0 || c.col < 0 || c.row > 9 || c.col > 9 || side.containsKey(c)) return false;
            bar.put(c, Character.forDigit(size, 10));
        }
        side.putAll(bar);
        return true;
    }

    static void shovel(Map<Cell, Character> side, Cell c) {
        side.put(c, side.getOrDefault(c, '+') == '+' ? '+' : '$');
    }

    static int found(Map<Cell, Character> side) {
        return Collections.frequency(side.values(), '$');
    }

    static String text(Map<Cell, Character> side) {
        StringBuilder s = new StringBuilder(" 0123456789\n");
        for (int row = 0; row < 10; row++) {
            s.append(row);
            for (int col = 0; col < 10; col++) {
                char ch = side.getOrDefault(new Cell(row, col), '.');
                s.append(side == computer && Character.isDigit(ch) ? '.' : ch);
            }
            s.append('\n');
        }
        return s.toString();
    }
}
