// Sample. Verdict: full marks.
// It takes no seed, and its computer digs next to the gold that it has already found.
import java.util.*;
import java.util.stream.IntStream;

public class GoldDigger {
  private static final Scanner IN = new Scanner(System.in);
  private static final Random RANDOM = new Random();

  /** Cells are numbered from 0 to 99. */
  private record Field(Map<Integer, Integer> gold, Set<Integer> dug) {
    Field() {
      this(new HashMap<>(), new HashSet<>());
    }

    boolean bury(int row, int col, boolean down, int size) {
      if (Math.min(row, col) < 0 || Math.max(row, col) > 9 || (down ? row : col) + size > 10) return false;
      var bar = IntStream.range(0, size).mapToObj(n -> row * 10 + col + n * (down ? 10 : 1)).toList();
      if (bar.stream().anyMatch(gold::containsKey)) return false;
      bar.forEach(cell -> gold.put(cell, size));
      return true;
    }

    boolean isBesideFind(int cell) {
      return dug.stream()
          .filter(gold::containsKey)
          .anyMatch(find -> Math.abs(find / 10 - cell / 10) + Math.abs(find % 10 - cell % 10) == 1);
    }

    boolean isEmptied() {
      return dug.containsAll(gold.keySet());
    }

    void show(String title, boolean own) {
      var text = new StringBuilder(title + "\n 0123456789");
      for (int cell = 0; cell < 100; cell++) {
        if (cell % 10 == 0) text.append('\n').append(cell / 10);
        if (dug.contains(cell)) text.append(gold.containsKey(cell) ? '$' : '+');
        else text.append(own && gold.containsKey(cell) ? gold.get(cell) : ".");
      }
      System.out.println(text);
    }
  }

  private static void askForBar(Field field, int size) {
    while (true) {
      field.show("The current board is:", true);
      System.out.printf("Enter row and col of upper left end for the %d long gold bar.%n", size);
      int row = IN.nextInt(), col = IN.nextInt();
      System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
      if (field.bury(row, col, IN.nextInt() == 1, size)) return;
      System.out.println("Can't put it there.");
    }
  }

  private static void hideBar(Field field, int size) {
    if (!field.bury(RANDOM.nextInt(10), RANDOM.nextInt(10), RANDOM.nextBoolean(), size)) hideBar(field, size);
  }

  private static List<Integer> chooseSalvo(Field target) {
    var open = new ArrayList<>(IntStream.range(0, 100).boxed().toList());
    open.removeAll(target.dug());
    Collections.shuffle(open, RANDOM);
    open.sort(Comparator.comparing(cell -> !target.isBesideFind(cell)));
    return open.subList(0, 5);
  }

  public static void main(String[] args) {
    Field human = new Field(), computer = new Field();
    for (int size : List.of(5, 4, 3, 3, 2)) {
      askForBar(human, size);
      hideBar(computer, size);
    }
    human.show("Your final board is:", true);

    while (true) {
      human.show("Player board is now:", true);
      computer.show("Computer board is now:", false);
      if (human.isEmptied() || computer.isEmptied()) break;
      System.out.println("Enter your guesses.");
      for (int n = 0; n < 5; n++) computer.dug().add(IN.nextInt() * 10 + IN.nextInt());
      if (!computer.isEmptied()) human.dug().addAll(chooseSalvo(human));
    }
    System.out.println(computer.isEmptied() ? "You struck it rich. You win!" : "Your gold is gone. You lose.");
  }
}
