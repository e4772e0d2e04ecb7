import java.util.*;

class Bar {
    final List<Integer> cells = new ArrayList<>();

    Bar(int row, int col, int length, boolean down) {
        for (int i = 0; i < length; i++) cells.add(row * 10 + col + i * (down ? 10 : 1));
    }
}

class Claim {
    final List<Bar> bars = new ArrayList<>();
    final Set<Integer> dug = new HashSet<>();

    Bar barAt(int cell) {
        for (Bar b : bars) if (b.cells.contains(cell)) return b;
        return null;
    }

    boolean bury(int row, int col, int length, int dir) {
        if (row < 0 || col < 0 || row > 9 || col > 9 || dir < 0 || dir > 1) return false;
        if ((dir == 1 ? row : col) + length > 10) return false;
        Bar fresh = new Bar(row, col, length, dir == 1);
        for (int cell : fresh.cells) if (barAt(cell) != null) return false;
        return bars.add(fresh);
    }

    int lost() {
        int n = 0;
        for (int cell : dug) if (barAt(cell) != null) n++;
        return n;
    }

    void show(String title, boolean owner) {
        System.out.print(title + "\n 0123456789");
        for (int cell = 0; cell < 100; cell++) {
            if (cell % 10 == 0) System.out.print("\n" + cell / 10);
            Bar b = barAt(cell);
            if (b == null) System.out.print(dug.contains(cell) ? "+" : ".");
            else if (dug.containsAll(b.cells) || (owner && !dug.contains(cell))) System.out.print(b.cells.size());
            else System.out.print(dug.contains(cell) ? "$" : ".");
        }
        System.out.println();
    }
}

/** Digs the black squares of a checkerboard first, and next to anything it hits. */
class Prospector {
    final LinkedList<Integer> plan = new LinkedList<>();

    Prospector() {
        for (int i = 0; i < 100; i++) plan.add(i);
        Collections.shuffle(plan);
        plan.sort(Comparator.comparingInt(i -> (i / 10 + i % 10) % 2));
    }

    void play(Claim enemy) {
        int[] five = new int[5];
        for (int i = 0; i < 5; i++) enemy.dug.add(five[i] = plan.removeFirst());
        for (int g : five) {
            if (enemy.barAt(g) == null) continue;
            for (Integer next : new int[] {g - 10, g + 10, g % 10 > 0 ? g - 1 : -1, g % 10 < 9 ? g + 1 : -1})
                if (plan.remove(next)) plan.addFirst(next);
        }
    }
}

public class GoldDigger {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        Claim me = new Claim(), cpu = new Claim();
        for (int length : new int[] {5, 4, 3, 3, 2}) {
            while (!cpu.bury(r.nextInt(10), r.nextInt(10), length, r.nextInt(2))) { }
            while (true) {
                me.show("The current board is:", true);
                System.out.println("Enter row and col of upper left end for the " + length + " long gold bar.");
                int row = in.nextInt(), col = in.nextInt();
                System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
                if (me.bury(row, col, length, in.nextInt())) break;
                System.out.println("Can't put it there.");
            }
        }
        me.show("Your final board is:", true);
        Prospector pete = new Prospector();
        while (true) {
            me.show("Player board is now:", true);
            cpu.show("Computer board is now:", false);
            if (cpu.lost() == 17 || me.lost() == 17) break;
            System.out.println("Enter your guesses.");
            for (int i = 0; i < 5; i++) {
                int row = in.nextInt(), col = in.nextInt();
                if (row >= 0 && row < 10 && col >= 0 && col < 10) cpu.dug.add(row * 10 + col);
            }
            if (cpu.lost() < 17) pete.play(me);
        }
        System.out.println(cpu.lost() == 17 ? "Eureka! The mother lode is yours." : "Your claim has been jumped.");
    }
}
