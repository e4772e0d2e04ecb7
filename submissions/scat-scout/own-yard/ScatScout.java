// Sample. Verdict: full marks.
// It shuffles exactly twelve droppings into place, so no seed gives the handout's yard.
import java.util.*;
import java.util.stream.IntStream;

public class ScatScout {
  private static final boolean SCAT = true, CLEAR = false;
  private static final int SIZE = 10, DROPPINGS = 12;
  private static final String INTRO = """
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

  private record Cell(int row, int col) {
    List<Cell> neighbours() {
      return ALL.stream()
          .filter(other -> Math.max(Math.abs(other.row - row), Math.abs(other.col - col)) == 1)
          .toList();
    }
  }

  private static final List<Cell> ALL =
      IntStream.range(0, SIZE * SIZE).mapToObj(n -> new Cell(n / SIZE, n % SIZE)).toList();

  private final boolean[][] board = new boolean[SIZE][SIZE];
  private final boolean[][] exposed = new boolean[SIZE][SIZE];
  private final int[][] counts = new int[SIZE][SIZE];

  private ScatScout(Random random) {
    var cells = new ArrayList<>(ALL);
    Collections.shuffle(cells, random);
    for (Cell cell : cells.subList(0, DROPPINGS)) {
      board[cell.row][cell.col] = SCAT;
      cell.neighbours().forEach(near -> counts[near.row][near.col]++);
    }
  }

  private void expose(Cell cell) {
    if (exposed[cell.row][cell.col]) return;
    exposed[cell.row][cell.col] = true;
    if (counts[cell.row][cell.col] == 0) cell.neighbours().forEach(this::expose);
  }

  private void show(boolean all) {
    var text = new StringBuilder("  0123456789\n");
    for (int r = 0; r < SIZE; r++) {
      text.append(r).append(' ');
      for (int c = 0; c < SIZE; c++) {
        if (all || exposed[r][c]) text.append(board[r][c] == SCAT ? "*" : counts[r][c]);
        else text.append('.');
      }
      text.append(' ').append(r).append('\n');
    }
    System.out.println(text + "  0123456789");
  }

  /** Plays to the end, and returns whether the player won. */
  private boolean play(Scanner in) {
    while (ALL.stream().anyMatch(c -> board[c.row][c.col] == CLEAR && !exposed[c.row][c.col])) {
      show(false);
      System.out.print("Enter two integers (row and column):");
      var step = new Cell(in.nextInt(), in.nextInt());
      if (board[step.row][step.col] == SCAT) return false;
      expose(step);
    }
    return true;
  }

  public static void main(String[] args) {
    var game = new ScatScout(args.length == 0 ? new Random() : new Random(Long.parseLong(args[0])));
    System.out.print(INTRO);
    System.out.println(game.play(new Scanner(System.in)) ? "Well done!" : "Eeewww! You stepped in it!");
    game.show(true);
  }
}
