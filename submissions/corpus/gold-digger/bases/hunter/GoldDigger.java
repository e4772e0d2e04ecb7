import java.util.*;

/** Gold Digger as objects, with a computer that hunts around its finds from earlier turns. */
public class GoldDigger {
    record Cell(int row, int col) {
        boolean onBoard() {
            return Math.min(row, col) >= 0 && Math.max(row, col) <= 9;
        }

        List<Cell> beside() {
            return List.of(new Cell(row - 1, col), new Cell(row + 1, col), new Cell(row, col - 1), new Cell(row, col + 1));
        }
    }

    static class Board {
        final Map<Cell, List<Cell>> barAt = new HashMap<>();
        final Set<Cell> dug = new HashSet<>();
        final boolean secret;

        Board(boolean secret) {
            this.secret = secret;
        }

        boolean place(Cell end, boolean vertical, int size) {
            List<Cell> bar = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                bar.add(vertical ? new Cell(end.row + i, end.col) : new Cell(end.row, end.col + i));
            }
            if (bar.stream().anyMatch(cell -> !cell.onBoard() || barAt.containsKey(cell))) return false;
            bar.forEach(cell -> barAt.put(cell, bar));
            return true;
        }

        long found() {
            return dug.stream().filter(barAt::containsKey).count();
        }

        String symbol(Cell cell) {
            List<Cell> bar = barAt.get(cell);
            if (bar == null) return dug.contains(cell) ? "+" : ".";
            if (!dug.contains(cell)) return secret ? "." : "" + bar.size();
            return secret && dug.containsAll(bar) ? "" + bar.size() : "$";
        }

        void print(String title) {
            StringJoiner lines = new StringJoiner("\n").add(title).add(" 0123456789");
            for (int r = 0; r < 10; r++) {
                StringBuilder line = new StringBuilder().append(r);
                for (int c = 0; c < 10; c++) line.append(symbol(new Cell(r, c)));
                lines.add(line);
            }
            System.out.println(lines);
        }
    }

    static class Hunter {
        final Deque<Cell> plan = new ArrayDeque<>();
        final Set<Cell> tried = new HashSet<>();

        Hunter(Random random) {
            List<Cell> cells = new ArrayList<>();
            for (int n = 0; n < 100; n++) cells.add(new Cell(n / 10, n % 10));
            Collections.shuffle(cells, random);
            cells.sort(Comparator.comparingInt(cell -> (cell.row + cell.col) % 2));
            plan.addAll(cells);
        }

        void takeTurn(Board target) {
            List<Cell> salvo = new ArrayList<>();
            while (salvo.size() < 5 && !plan.isEmpty()) {
                Cell next = plan.pop();
                if (next.onBoard() && tried.add(next)) salvo.add(next);
            }
            target.dug.addAll(salvo);
            for (Cell cell : salvo) if (target.barAt.containsKey(cell)) cell.beside().forEach(plan::push);
        }
    }

    private final Scanner in = new Scanner(System.in);
    private final Board player = new Board(false);
    private final Board computer = new Board(true);

    private Cell readCell() {
        return new Cell(in.nextInt(), in.nextInt());
    }

    private void status() {
        System.out.println("numberExposed = " + computer.found());
        System.out.println("numberExposed = " + player.found());
        player.print("Player board is now:");
        computer.print("Computer board is now:");
    }

    private void play(Random random) {
        Hunter hunter = new Hunter(random);
        for (int size : List.of(5, 4, 3, 3, 2)) {
            while (!computer.place(new Cell(random.nextInt(10), random.nextInt(10)), random.nextBoolean(), size)) continue;
            for (boolean placed = false; !placed; ) {
                player.print("The current board is:");
                System.out.println("Enter row and col of upper left end for the " + size + " long gold bar.");
                Cell end = readCell();
                System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
                placed = player.place(end, in.nextInt() == 1, size);
                if (!placed) System.out.println("Can't put it there.");
            }
        }
        player.print("Your final board is:");
        while (computer.found() < 17 && player.found() < 17) {
            status();
            System.out.println("Enter your guesses.");
            for (int i = 0; i < 5; i++) computer.dug.add(readCell());
            if (computer.found() < 17) hunter.takeTurn(player);
        }
        System.out.println(computer.found() == 17 ? "All the gold is yours." : "All your gold is mine.");
        status();
    }

    public static void main(String[] args) {
        new GoldDigger().play(args.length > 0 ? new Random(args[0].hashCode()) : new Random());
    }
}
