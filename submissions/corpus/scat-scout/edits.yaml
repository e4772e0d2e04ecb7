# Scat Scout: model-written sample programs, each a small edit of one in bases/, model-labelled.
# Each `find` occurs exactly once in its base. `loses` lists the criteria that must fail,
# and `blocks` those that the fault makes impossible to exercise.

# Right programs: the bases

- name: plain
  base: plain
  about: The handout's own yard, in the starter's outline.

- name: objects
  base: objects
  about: Nested classes, 15 shuffled scat, BufferedReader and an iterative flood. Asks again after bad input.

- name: monolith
  base: monolith
  about: All in main, with padded arrays, 20 random pairs and a flood that sweeps until nothing changes.

- name: late-scat
  base: late-scat
  about: Places 12 scat after the first move. Static state, System.in.read and a buffered PrintWriter.

- name: python
  base: python
  about: Sets of cells and input(). Throws at the end of input.

- name: c
  base: c
  about: printf and scanf, with no flush.

- name: cpp
  base: cpp
  about: Grids of characters and iostream. Throws on a move off the yard.

- name: javascript
  base: javascript
  about: Driven by readline's line events.

# Right programs: how and how much scat is placed

- name: three-scat
  base: objects
  about: Only three scat, so many games are won in one move.
  edits:
    - find: PILES = 15
      replace: PILES = 3

- name: thirty-scat
  base: objects
  about: Thirty scat, so floods are small.
  edits:
    - find: PILES = 15
      replace: PILES = 30

- name: forty-eight-scat
  base: objects
  about: Forty-eight scat, so zeros are rare.
  edits:
    - find: PILES = 15
      replace: PILES = 48

- name: coin-toss
  base: plain
  about: A coin toss for each cell.
  edits:
    - find: rand.nextInt(10) == 0
      replace: rand.nextBoolean()

- name: chance-by-double
  base: plain
  about: Each cell holds scat with chance 0.2, filled column by column.
  edits:
    - find: board[i][j] = rand.nextInt(10) == 0
      replace: board[j][i] = rand.nextDouble() < 0.2

- name: reseeded
  base: plain
  about: Reseeds the generator from itself before placing.
  edits:
    - find: placeScat(board);
      replace: |-
        rand.setSeed(rand.nextLong());
                placeScat(board);

- name: varying-amount
  base: monolith
  about: From 8 to 37 random pairs, by the seed.
  edits:
    - find: for (int n = 0; n < 20; n++)
      replace: for (int n = 8 + gen.nextInt(30); n > 0; n--)

- name: one-scat-per-row
  base: plain
  about: Exactly one scat in each row.
  edits:
    - find: for (int j = 0; j < SIZE; j++) {
      replace: |-
        int pile = rand.nextInt(SIZE);
                    for (int j = 0; j < SIZE; j++) {
    - find: rand.nextInt(10) == 0
      replace: j == pile

- name: clear-corners
  base: plain
  about: Never places scat in a corner.
  edits:
    - find: rand.nextInt(10) == 0
      replace: rand.nextInt(7) == 0 && (i % 9 != 0 || j % 9 != 0)

- name: first-move-floods
  base: late-scat
  about: Scat is placed after the first move and away from it, so the first step is a zero.
  edits:
    - find: cell -> cell != first
      replace: cell -> cell != first && around(first).noneMatch(n -> n == cell)

- name: first-scat-removed
  base: plain
  about: Scat under the first step is taken away before anything is shown.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static boolean started;
    - find: if (!inYard(row, col)) continue;
      replace: |-
        if (!inYard(row, col)) continue;
                    if (!started) {
                        board[row][col] = CLEAR;
                        computeCounts(board, counts);
                        started = true;
                    }

# Right programs: white space, stderr and ways of ending

- name: blank-lines
  base: plain
  about: Blank lines around the intro, boards and messages.
  edits:
    - find: printIntro();
      replace: |-
        printIntro();
                System.out.println();
    - find: System.out.println("  0123456789"); // header
      replace: |-
        System.out.println();
                System.out.println("  0123456789"); // header
    - find: System.out.println("  0123456789"); // footer
      replace: |-
        System.out.println("  0123456789"); // footer
                System.out.println();
    - find: System.out.println("Try it!");
      replace: |-
        System.out.println();
                System.out.println("Try it!");

- name: trailing-spaces
  base: plain
  about: Spaces after each row, the prompt and a message.
  edits:
    - find: System.out.println(r + " " + cells + " " + r);
      replace: System.out.println(r + " " + cells + " " + r + "  ");
    - find: System.out.print("Enter two integers (row and column):");
      replace: 'System.out.print("Enter two integers (row and column): ");'
    - find: System.out.println("Well done!");
      replace: System.out.println("Well done! ");

- name: newline-after-prompt
  base: plain
  about: The prompt ends its line.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: System.out.println("Enter two integers (row and column):");

- name: crlf
  base: plain
  about: Every line ends in CRLF.
  edits:
    - find: if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));
      replace: |-
        System.setOut(new java.io.PrintStream(System.out, true) {
                    @Override
                    public void println(String line) {
                        print(line + "\r\n");
                    }
                });
                if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));

- name: stderr-chatter
  base: plain
  about: Logs each move, and the word Exception, to stderr.
  edits:
    - find: if (!inYard(row, col)) continue;
      replace: |-
        if (!inYard(row, col)) continue;
                    System.err.println("Exception check: stepping on " + row + "," + col + " scat=" + board[row][col]);

- name: yard-on-stderr
  base: plain
  about: Dumps the whole yard to stderr at the start.
  edits:
    - find: printIntro();
      replace: |-
        java.io.PrintStream out = System.out;
                System.setOut(System.err);
                printBoard(board, exposed, counts, true);
                System.setOut(out);
                printIntro();

- name: exit-code-on-loss
  base: plain
  about: System.exit(1) after a loss and System.exit(0) after a win.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: |-
        printBoard(board, exposed, counts, true);
                System.exit(hasWon(board, exposed) ? 0 : 1);

- name: runtime-halt
  base: plain
  about: Ends with Runtime.halt.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: |-
        printBoard(board, exposed, counts, true);
                System.out.flush();
                Runtime.getRuntime().halt(3);

- name: closes-its-streams
  base: plain
  about: Closes stdin and stdout at the end.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: |-
        printBoard(board, exposed, counts, true);
                in.close();
                System.out.close();

# Right programs: reading input

- name: scanner-per-move
  base: plain
  about: A new Scanner for each move.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: |-
        System.out.print("Enter two integers (row and column):");
                    in = new Scanner(System.in);

- name: throws-off-the-yard
  base: plain
  about: An exception on a move off the yard.
  edits:
    - find: "if (!inYard(row, col)) continue;\n            "
      replace: ''

- name: quits-on-bad-input
  base: plain
  about: Says goodbye on a word or the end of input.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: |-
        System.out.print("Enter two integers (row and column):");
                    if (!in.hasNextInt()) {
                        System.out.println("Goodbye.");
                        return;
                    }

- name: catches-throwable
  base: plain
  about: Catches Throwable around the read, and asks again while there is input.
  edits:
    - find: |-
        int row = in.nextInt();
                    int col = in.nextInt();
      replace: |-
        int row, col;
                    try {
                        row = in.nextInt();
                        col = in.nextInt();
                    } catch (Throwable t) {
                        if (!in.hasNextLine()) return;
                        in.nextLine();
                        continue;
                    }

- name: prints-for-ever-after-input-ends
  base: plain
  about: Catches Throwable around the read and always asks again, so it prints for ever once input ends.
  edits:
    - find: |-
        int row = in.nextInt();
                    int col = in.nextInt();
      replace: |-
        int row, col;
                    try {
                        String[] parts = in.nextLine().trim().split(" +");
                        row = Integer.parseInt(parts[0]);
                        col = Integer.parseInt(parts[1]);
                    } catch (Throwable t) {
                        System.out.println("Try again.");
                        continue;
                    }

- name: file-descriptor-streams
  base: plain
  about: Reads and writes through FileDescriptor.in and FileDescriptor.out.
  edits:
    - find: Scanner in = new Scanner(System.in);
      replace: Scanner in = new Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in));
    - find: if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));
      replace: |-
        System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true));
                if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));

# Right programs: files, classes and the JVM

- name: package-line
  base: plain
  about: Has a package line.
  edits:
    - find: import java.util.Random;
      replace: |-
        package edu.example.program2;

        import java.util.Random;

- name: another-class-name
  base: plain
  about: The class is MineSweeper.
  edits:
    - find: public class ScatScout
      replace: public class MineSweeper
  file: MineSweeper.java

- name: resubmitted-file-name
  base: plain
  about: Renamed by the LMS on resubmission.
  file: ScatScout-1.java

- name: byte-order-mark
  base: plain
  about: Starts with a byte order mark and has an accented comment.
  edits:
    - find: import java.util.Random;
      replace: "\uFEFFimport java.util.Random; // caf\xE9"

- name: static-state
  base: plain
  about: The arrays are static and are never cleared, so each game needs fresh classes.
  edits:
    - find: |2
                boolean[][] board = new boolean[SIZE][SIZE];
                boolean[][] exposed = new boolean[SIZE][SIZE];
                int[][] counts = new int[SIZE][SIZE];
      replace: ''
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static boolean[][] board = new boolean[SIZE][SIZE];
            static boolean[][] exposed = new boolean[SIZE][SIZE];
            static int[][] counts = new int[SIZE][SIZE];
            static Scanner in = new Scanner(System.in);
    - find: |2
                Scanner in = new Scanner(System.in);
      replace: ''

- name: pauses
  base: plain
  about: Sleeps for a moment after the intro and before the last board.
  edits:
    - find: static boolean inYard(int r, int c) {
      replace: |-
        static void pause() {
                try {
                    Thread.sleep(25);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }

            static boolean inYard(int r, int c) {
    - find: printIntro();
      replace: |-
        printIntro();
                pause();
    - find: printBoard(board, exposed, counts, true);
      replace: |-
        pause();
                printBoard(board, exposed, counts, true);

- name: worker-thread
  base: plain
  about: main starts a thread that plays the game, and returns at once.
  edits:
    - find: public static void main(String[] args) {
      replace: |-
        public static void main(String[] args) {
                new Thread(() -> play(args)).start();
            }

            static void play(String[] args) {

- name: sets-the-locale
  base: monolith
  about: Changes the default locale.
  edits:
    - find: Random gen = new Random();
      replace: |-
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            Random gen = new Random();

- name: python-readline
  base: python
  about: Prompts with sys.stdout.write, unflushed, and reads with sys.stdin.readline.
  edits:
    - find: row, col = map(int, input("Enter two integers (row and column):").split())
      replace: |-
        sys.stdout.write("Enter two integers (row and column):")
                row, col = map(int, sys.stdin.readline().split())

- name: c-flushes
  base: c
  about: Flushes after the prompt, and exits with 7.
  edits:
    - find: printf("Enter two integers (row and column):");
      replace: |-
        printf("Enter two integers (row and column):");
                fflush(stdout);
    - find: return 0;
      replace: return 7;

# One fault: builds and outline

- name: missing-semicolon
  base: plain
  about: A compile error.
  edits:
    - find: placeScat(board);
      replace: placeScat(board)
  loses: [builds]
  blocks: [outline, format, seed, counts, reveal, win, loss, final-board]

- name: exception-in-first-board
  base: plain
  about: Runs off the array while printing the first board.
  edits:
    - find: |-
        String cells = "";
                    for (int c = 0; c < SIZE; c++) {
      replace: |-
        String cells = "";
                    for (int c = 0; c <= SIZE; c++) {
  loses: [builds]
  blocks: [format, seed, counts, reveal, win, loss, final-board]

- name: python-syntax-error
  base: python
  about: A missing colon.
  edits:
    - find: 'def main():'
      replace: def main()
  loses: [builds]
  blocks: [format, seed, counts, reveal, win, loss, final-board]

- name: c-compile-error
  base: c
  about: An undeclared variable.
  edits:
    - find: int row, col;
      replace: int row;
  loses: [builds]
  blocks: [format, seed, counts, reveal, win, loss, final-board]

- name: no-constants
  base: monolith
  about: Uses true and false in place of SCAT and CLEAR.
  edits:
    - find: |2+
          public static final boolean SCAT = true;
          public static final boolean CLEAR = false;

      replace: ''
    - find: (10)] = SCAT
      replace: (10)] = true
    - find: board[p][q] == CLEAR
      replace: '!board[p][q]'
    - find: board[a][b] == CLEAR
      replace: '!board[a][b]'
    - find: board[x][y] == SCAT
      replace: board[x][y]
  loses: [outline]

- name: two-source-files
  base: plain
  about: The bounds test is in a second source file.
  edits:
    - find: return r >= 0 && r < SIZE && c >= 0 && c < SIZE;
      replace: return Bounds.holds(r) && Bounds.holds(c);
  add:
    Bounds.java: |
      class Bounds {
          static boolean holds(int n) {
              return n >= 0 && n < 10;
          }
      }
  loses: [outline]

- name: no-exposed-array
  base: late-scat
  about: Keeps exposed cells in a BitSet.
  edits:
    - find: boolean[][] exposed = new boolean[10][10];
      replace: java.util.BitSet open = new java.util.BitSet();
    - find: return exposed[cell / 10][cell % 10];
      replace: return open.get(cell);
    - find: exposed[cell / 10][cell % 10] = true;
      replace: open.set(cell);
  loses: [outline]

# One fault: format

- name: rows-without-spaces
  base: plain
  about: No spaces between the labels and the cells.
  edits:
    - find: System.out.println(r + " " + cells + " " + r);
      replace: System.out.println(r + cells + r);
  loses: [format]
  moves: 1

- name: no-right-label
  base: plain
  about: Rows have no right label.
  edits:
    - find: System.out.println(r + " " + cells + " " + r);
      replace: System.out.println(r + " " + cells);
  loses: [format]
  moves: 1

- name: no-labels
  base: plain
  about: Boards have no labels at all.
  edits:
    - find: System.out.println(r + " " + cells + " " + r);
      replace: System.out.println(cells);
    - find: System.out.println("  0123456789"); // header
      replace: ''
    - find: System.out.println("  0123456789"); // footer
      replace: ''
  loses: [format]
  moves: 1

- name: spaced-cells
  base: plain
  about: Cells are separated by spaces.
  edits:
    - find: System.out.println(r + " " + cells + " " + r);
      replace: System.out.println(r + " " + String.join(" ", cells.split("")) + " " + r);
    - find: System.out.println("  0123456789"); // header
      replace: System.out.println("  0 1 2 3 4 5 6 7 8 9"); // header
    - find: System.out.println("  0123456789"); // footer
      replace: System.out.println("  0 1 2 3 4 5 6 7 8 9"); // footer
  loses: [format]
  moves: 1

- name: no-footer
  base: plain
  about: Boards have no footer.
  edits:
    - find: System.out.println("  0123456789"); // footer
      replace: ''
  loses: [format]
  moves: 1

- name: blank-lines-inside-board
  base: plain
  about: A blank line between the rows of a board.
  edits:
    - find: System.out.println(r + " " + cells + " " + r);
      replace: |-
        System.out.println(r + " " + cells + " " + r);
                    if (r < SIZE - 1) System.out.println();

- name: header-not-indented
  base: plain
  about: The header and footer start in the first column.
  edits:
    - find: System.out.println("  0123456789"); // header
      replace: System.out.println("0123456789"); // header
    - find: System.out.println("  0123456789"); // footer
      replace: System.out.println("0123456789"); // footer
  loses: [format]
  moves: 1

- name: no-intro
  base: plain
  about: The intro is missing.
  edits:
    - find: printIntro();
      replace: ''
  loses: [format]
  moves: 1

- name: intro-typo
  base: plain
  about: One word of the intro is spelt differently.
  edits:
    - find: immediate neighbors
      replace: immediate neighbours
  loses: [format]
  moves: 1

- name: no-first-board
  base: plain
  about: No board before the first move.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static int turns;
    - find: printBoard(board, exposed, counts, false);
      replace: if (turns++ > 0) printBoard(board, exposed, counts, false);
  loses: [format]
  moves: 1

- name: no-prompt
  base: plain
  about: There is no prompt.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: ''
  loses: [format]
  moves: 1

- name: prompt-typo
  base: plain
  about: A typo in the prompt.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: System.out.print("Enter two intergers (row and column):");
  loses: [format]
  moves: 1

- name: own-prompt
  base: plain
  about: The prompt is worded differently.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: System.out.println("Where next? (0-9 0-9)");
  loses: [format]
  moves: 1

- name: separate-prompts
  base: plain
  about: Asks for the row, then for the column.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: 'System.out.print("Row: ");'
    - find: int col = in.nextInt();
      replace: |-
        System.out.print("Column: ");
                    int col = in.nextInt();
  loses: [format]
  moves: 1

- name: separate-prompts-by-line
  base: plain
  about: Asks for the row and the column separately, and reads a whole line for each.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: 'System.out.print("Enter the row: ");'
    - find: |-
        int row = in.nextInt();
                    int col = in.nextInt();
      replace: |-
        int row = Integer.parseInt(in.nextLine().trim());
                    System.out.print("Enter the column: ");
                    int col = Integer.parseInt(in.nextLine().trim());
  loses: [format]
  moves: 1

- name: debug-lines
  base: plain
  about: A debug line between boards.
  edits:
    - find: if (!inYard(row, col)) continue;
      replace: |-
        if (!inYard(row, col)) continue;
                    System.out.println("DEBUG row=" + row + " col=" + col + " count=" + counts[row][col]);
  loses: [format]
  moves: 1

- name: two-final-boards
  base: plain
  about: Shows the board in play, then the whole yard, at the end.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: |-
        printBoard(board, exposed, counts, false);
                printBoard(board, exposed, counts, true);
  loses: [format]
  moves: 2

- name: own-end-messages
  base: plain
  about: Its own end messages, before the board.
  edits:
    - find: System.out.println("Eeewww! You stepped in it!");
      replace: System.out.println("Game over.");
    - find: System.out.println("Well done!");
      replace: System.out.println("The yard is clean.");
  loses: [format]
  moves: 2

- name: own-messages-after-board
  base: plain
  about: Its own end messages, after the board, with no final newline.
  edits:
    - find: System.out.println("Eeewww! You stepped in it!");
      replace: ''
    - find: System.out.println("Well done!");
      replace: ''
    - find: printBoard(board, exposed, counts, true);
      replace: |-
        printBoard(board, exposed, counts, true);
                System.out.print(hasWon(board, exposed) ? "No scat on your shoes, you did not lose!" : "Well done, you found some the hard way.");
  loses: [format]
  moves: 2

- name: praise-after-safe-moves
  base: plain
  about: Says "Well done!" after every safe move.
  edits:
    - find: if (hasWon(board, exposed)) {
      replace: |-
        if (!hasWon(board, exposed)) System.out.println("Well done! You win another turn.");
                    if (hasWon(board, exposed)) {
  loses: [format]
  moves: 1

- name: win-message-typo
  base: plain
  about: Only the win message differs.
  edits:
    - find: System.out.println("Well done!");
      replace: System.out.println("Well Done!");
  loses: [format]

- name: python-loss-message-typo
  base: python
  about: The loss message lacks a letter.
  edits:
    - find: Eeewww
      replace: Eewww
  loses: [format]
  moves: 2

- name: cpp-no-right-label
  base: cpp
  about: Rows have no right label.
  edits:
    - find: << grid[r] << ' ' << r <<
      replace: << grid[r] <<
  loses: [format]
  moves: 1

# One fault: seed

- name: math-random
  base: plain
  about: Places scat with Math.random(), so the seed is ignored.
  edits:
    - find: rand.nextInt(10) == 0
      replace: Math.random() < 0.1
  loses: [seed]

- name: fixed-seed
  base: plain
  about: Every seed gives the same yard.
  edits:
    - find: if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));
      replace: if (args.length > 0) rand = new Random(123);
  loses: [seed]

- name: seed-required
  base: plain
  about: Throws when there is no seed.
  edits:
    - find: if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));
      replace: rand = new Random(Integer.parseInt(args[0]));
  loses: [seed]

- name: seed-set-too-late
  base: monolith
  about: Seeds the generator after placing the scat.
  edits:
    - find: |2
            if (args.length == 1) gen.setSeed(Integer.parseInt(args[0]));
      replace: ''
    - find: boolean over = false;
      replace: |-
        if (args.length == 1) gen.setSeed(Integer.parseInt(args[0]));
            boolean over = false;
  loses: [seed]

- name: python-ignores-seed
  base: python
  about: Never passes the seed on.
  edits:
    - find: random.seed(sys.argv[1])
      replace: random.seed()
  loses: [seed]

- name: no-scat
  base: plain
  about: Never places scat, so every seed gives one empty yard and any step wins.
  edits:
    - find: placeScat(board);
      replace: ''
  loses: [seed]
  blocks: [counts, reveal, win, loss, final-board]

# One fault: counts. Where a count can be too low, the flood is kept off scat.

- name: four-neighbour-counts
  base: plain
  about: Diagonal neighbours are not counted.
  edits:
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, j) && board[i][j] == SCAT && (i == r || j == c)) total++;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [counts]
  moves: 2

- name: counts-miss-one-diagonal
  base: monolith
  about: The neighbour below and to the left is not counted.
  edits:
    - find: |2
                if (board[a + 1][b - 1]) counts[a][b]++;
      replace: ''
  loses: [counts]
  moves: 2

- name: counts-one-neighbour-twice
  base: monolith
  about: The neighbour above is counted twice.
  edits:
    - find: if (board[a - 1][b]) counts[a][b]++;
      replace: if (board[a - 1][b]) counts[a][b] += 2;
  loses: [counts]
  moves: 2

- name: counts-miss-last-row
  base: plain
  about: Scat in the last row is not counted.
  edits:
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, j) && board[i][j] == SCAT && i < SIZE - 1) total++;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [counts]
  moves: 2

- name: counts-miss-first-column
  base: plain
  about: Scat in the first column is not counted.
  edits:
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, j) && board[i][j] == SCAT && j > 0) total++;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [counts]
  moves: 2

- name: counts-miss-one-corner
  base: plain
  about: Scat at 9 9 is not counted.
  edits:
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, j) && board[i][j] == SCAT && i + j < 18) total++;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [counts]

- name: count-unset-in-one-corner
  base: plain
  about: The count at 0 9 is always zero.
  edits:
    - find: counts[r][c] = total;
      replace: if (r != 0 || c != 9) counts[r][c] = total;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [counts]

- name: counts-wrap-around
  base: plain
  about: The left and right edges count as neighbours.
  edits:
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, c) && board[i][(j + SIZE) % SIZE] == SCAT) total++;
  loses: [counts]
  moves: 2

- name: counts-capped-at-four
  base: objects
  about: Counts of 5 and over show as 4, on a yard of 15 scat.
  edits:
    - find: counts[near.row][near.col]++;
      replace: counts[near.row][near.col] = Math.min(4, counts[near.row][near.col] + 1);
  loses: [counts]

- name: sparse-counts-capped-at-four
  base: plain
  about: Counts of 5 and over show as 4, on the handout's yard, where few seeds have one.
  edits:
    - find: counts[r][c] = total;
      replace: counts[r][c] = Math.min(total, 4);
  loses: [counts]

- name: late-scat-counts-skip-first-cell
  base: late-scat
  about: The count at 0 0 is never computed.
  edits:
    - find: for (int cell = 0; cell < 100; cell++)
      replace: for (int cell = 1; cell < 100; cell++)
  loses: [counts]

- name: c-counts-miss-right
  base: c
  about: The column to the right is not counted.
  edits:
    - find: j <= c + 1
      replace: j < c + 1
  loses: [counts]
  moves: 2

- name: javascript-counts-at-most-one
  base: javascript
  about: Any scat nearby shows as 1.
  edits:
    - find: around(cell).filter((other) => other.scat).length
      replace: Number(around(cell).some((other) => other.scat))
  loses: [counts]
  moves: 2

# One fault: reveal

- name: four-neighbour-flood
  base: plain
  about: The flood spreads through edges only.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (dr == 0 || dc == 0) expose(r + dr, c + dc, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: zeros-not-joined-at-corners
  base: plain
  about: The flood shows its whole border, but misses zeros that are joined only at a corner.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (dr == 0 || dc == 0 || (inYard(r + dr, c + dc) && counts[r + dr][c + dc] > 0)) expose(r + dr, c + dc, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: no-flood
  base: plain
  about: A zero exposes only itself.
  edits:
    - find: if (counts[r][c] > 0) return;
      replace: if (counts[r][c] >= 0) return;
  loses: [reveal]
  moves: 1

- name: flood-without-border
  base: plain
  about: The flood exposes zeros but not their border.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (inYard(r + dr, c + dc) && counts[r + dr][c + dc] == 0) expose(r + dr, c + dc, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: flood-one-ring
  base: plain
  about: A zero exposes its neighbours and goes no further.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (inYard(r + dr, c + dc)) exposed[r + dr][c + dc] = true;
  loses: [reveal]
  moves: 1

- name: flood-depth-limit
  base: plain
  about: The recursion stops at a depth of 25.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static int depth;
    - find: if (counts[r][c] > 0) return;
      replace: if (counts[r][c] > 0 || depth == 25) return;
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: |-
        depth++;
                        expose(r + dr, c + dc, board, exposed, counts);
                        depth--;
  loses: [reveal]
  moves: 1

- name: flood-size-limit
  base: objects
  about: One flood exposes at most 60 cells.
  edits:
    - find: while (!queue.isEmpty()) {
      replace: |-
        int before = remaining;
                    while (!queue.isEmpty() && before - remaining < 60) {
  loses: [reveal]

- name: flood-misses-last-row
  base: plain
  about: The flood never enters the last row.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (r + dr < SIZE - 1) expose(r + dr, c + dc, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: flood-misses-last-column
  base: plain
  about: The flood never enters the last column.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (c + dc < SIZE - 1) expose(r + dr, c + dc, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: flood-misses-one-corner
  base: plain
  about: The flood never enters 9 0.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (r + dr != 9 || c + dc != 0) expose(r + dr, c + dc, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: flood-misses-one-direction
  base: plain
  about: The flood never moves up and to the right.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (dr != -1 || dc != 1) expose(r + dr, c + dc, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: flood-wraps-around
  base: plain
  about: The flood leaves by the right edge and comes back on the left.
  edits:
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: expose(r + dr, (c + dc) % SIZE, board, exposed, counts);
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [reveal]
  moves: 1

- name: flood-runs-over-scat
  base: plain
  about: The flood goes on through ones, and so exposes scat.
  edits:
    - find: if (counts[r][c] > 0) return;
      replace: if (counts[r][c] > 1) return;
  loses: [reveal]
  moves: 1

- name: step-exposes-neighbours
  base: plain
  about: A step on a number also exposes the clear cell to its right.
  edits:
    - find: expose(row, col, board, exposed, counts);
      replace: |-
        expose(row, col, board, exposed, counts);
                    if (col < 9 && board[row][col + 1] == CLEAR) expose(row, col + 1, board, exposed, counts);
  loses: [reveal]
  moves: 1

- name: first-move-thrown-away
  base: plain
  about: The first move is read and ignored.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static int turns;
    - find: if (!inYard(row, col)) continue;
      replace: |-
        if (turns++ == 0) continue;
                    if (!inYard(row, col)) continue;
  loses: [reveal]
  moves: 1

- name: rows-and-columns-swapped
  base: plain
  about: Reads the column first.
  edits:
    - find: |-
        int row = in.nextInt();
                    int col = in.nextInt();
      replace: |-
        int col = in.nextInt();
                    int row = in.nextInt();
  loses: [reveal]
  moves: 1

- name: one-based-input
  base: plain
  about: Takes 1 1 for the top left cell, so no move on the yard names the last row or column.
  edits:
    - find: |-
        int row = in.nextInt();
                    int col = in.nextInt();
      replace: |-
        int row = in.nextInt() - 1;
                    int col = in.nextInt() - 1;
  loses: [reveal]
  blocks: [win]
  moves: 1

- name: repeat-hides-cell
  base: plain
  about: A second step on a number hides it again.
  edits:
    - find: expose(row, col, board, exposed, counts);
      replace: |-
        if (exposed[row][col] && counts[row][col] > 0) exposed[row][col] = false;
                    else expose(row, col, board, exposed, counts);
  loses: [reveal]
  moves: 2

- name: scat-shown-in-play
  base: plain
  about: Scat is drawn from the first board on.
  edits:
    - find: if (!all && !exposed[r][c]) cells += ".";
      replace: if (!all && !exposed[r][c] && board[r][c] == CLEAR) cells += ".";
  loses: [reveal]
  moves: 1

- name: scat-shown-in-one-corner
  base: plain
  about: Scat at 9 9 is drawn during play.
  edits:
    - find: if (!all && !exposed[r][c]) cells += ".";
      replace: if (!all && !exposed[r][c] && !(r + c == 18 && board[r][c] == SCAT)) cells += ".";
  loses: [reveal]

- name: crash-on-repeated-step
  base: plain
  about: Throws on a step on an exposed cell.
  edits:
    - find: expose(row, col, board, exposed, counts);
      replace: |-
        if (exposed[row][col]) throw new IllegalStateException("already exposed");
                    expose(row, col, board, exposed, counts);
  loses: [reveal]
  moves: 2

- name: crash-in-one-corner
  base: plain
  about: A flood from a zero at 9 9 runs off the array.
  edits:
    - find: if (counts[r][c] > 0) return;
      replace: |-
        if (r == 9 && c == 9 && counts[r][c] == 0) exposed[r + 1][c] = true;
                if (counts[r][c] > 0) return;
  loses: [reveal]
  moves: 1

- name: flood-runs-off-the-yard
  base: plain
  about: The flood has no bounds test, so it throws at any edge.
  edits:
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (exposed[r][c]) return;
  loses: [reveal]
  blocks: [win]
  moves: 1

- name: infinite-recursion
  base: plain
  about: The flood revisits exposed cells until the stack overflows.
  edits:
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c)) return;
  loses: [reveal]
  blocks: [win]
  moves: 1

- name: hangs-on-repeated-corner
  base: plain
  about: Loops for ever on a step on 9 9 once it is exposed.
  edits:
    - find: expose(row, col, board, exposed, counts);
      replace: |-
        while (row == 9 && col == 9 && exposed[row][col]) Thread.onSpinWait();
                    expose(row, col, board, exposed, counts);
  loses: [reveal]
  moves: 2

- name: python-four-neighbour-flood
  base: python
  about: The flood spreads through edges only.
  edits:
    - find: todo.extend(neighbours(cell))
      replace: todo.extend(n for n in neighbours(cell) if n[0] == cell[0] or n[1] == cell[1])
  loses: [reveal]
  moves: 1

- name: cpp-flood-never-goes-up
  base: cpp
  about: The flood never moves up.
  edits:
    - find: 'for (int dr : {-1, 0, 1})'
      replace: 'for (int dr : {0, 1})'
  loses: [reveal]
  moves: 1

- name: c-aborts-on-repeated-step
  base: c
  about: Aborts on a step on an exposed cell.
  edits:
    - find: expose(row, col);
      replace: |-
        if (seen[row][col]) abort();
                expose(row, col);
  loses: [reveal]
  moves: 2

# One fault: win

- name: no-way-to-win
  base: plain
  about: The win test wants the scat exposed too.
  edits:
    - find: if (board[y][x] == CLEAR && !exposed[y][x]) hidden++;
      replace: if (!exposed[y][x]) hidden++;
  loses: [win]

- name: wins-one-cell-early
  base: plain
  about: Wins with one clear cell still hidden.
  edits:
    - find: return hidden == 0;
      replace: return hidden <= 1;
  loses: [win]

- name: wins-one-move-late
  base: plain
  about: The win is noticed only after one more move.
  edits:
    - find: expose(row, col, board, exposed, counts);
      replace: |-
        boolean done = hasWon(board, exposed);
                    expose(row, col, board, exposed, counts);
    - find: if (hasWon(board, exposed)) {
      replace: if (done) {
  loses: [win]

- name: win-ignores-last-row
  base: plain
  about: The win test skips the last row.
  edits:
    - find: y < SIZE;
      replace: y < SIZE - 1;
  loses: [win]

- name: win-ignores-first-column
  base: plain
  about: The win test skips the first column.
  edits:
    - find: int x = 0;
      replace: int x = 1;
  loses: [win]

- name: win-ignores-one-corner
  base: plain
  about: The win test skips 9 9.
  edits:
    - find: if (board[y][x] == CLEAR && !exposed[y][x]) hidden++;
      replace: if (board[y][x] == CLEAR && !exposed[y][x] && x + y < 18) hidden++;
  loses: [win]

- name: win-ignores-one-cell
  base: plain
  about: The win test skips 6 3.
  edits:
    - find: if (board[y][x] == CLEAR && !exposed[y][x]) hidden++;
      replace: if (board[y][x] == CLEAR && !exposed[y][x] && (y != 6 || x != 3)) hidden++;
  loses: [win]

- name: win-ignores-zeros
  base: objects
  about: Wins when every number is exposed, though zeros are still hidden.
  edits:
    - find: if (remaining <= 0) state = State.WON;
      replace: |-
        boolean numbersLeft = false;
                    for (int n = 0; n < 100; n++) numbersLeft |= !exposed[n / 10][n % 10] && !board[n / 10][n % 10] && counts[n / 10][n % 10] > 0;
                    if (!numbersLeft) state = State.WON;
  loses: [win]

- name: repeats-count-towards-win
  base: objects
  about: A step on an exposed cell counts as a newly exposed cell.
  edits:
    - find: Deque<Cell> queue =
      replace: |-
        if (exposed[start.row][start.col]) remaining--;
                    Deque<Cell> queue =
  loses: [win]

- name: no-win-by-flood
  base: plain
  about: The win is tested only after a step on a number.
  edits:
    - find: if (hasWon(board, exposed)) {
      replace: if (counts[row][col] > 0 && hasWon(board, exposed)) {
  loses: [win]

- name: win-assumes-twenty-scat
  base: monolith
  about: The win test forgets that random pairs can coincide.
  edits:
    - find: shown == clear
      replace: shown >= 80
  loses: [win]

- name: move-cap-wins
  base: plain
  about: Declares a win after 40 moves.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static int turns;
    - find: if (hasWon(board, exposed)) {
      replace: if (hasWon(board, exposed) || ++turns == 40) {
  loses: [win]

- name: move-cap-of-one-hundred
  base: plain
  about: The game loop stops after 100 moves, with no message.
  edits:
    - find: while (true) {
      replace: for (int turn = 0; turn < SIZE * SIZE; turn++) {
  loses: [win]

- name: play-goes-on-after-win
  base: plain
  about: Prints the win message and the yard, then asks for another move.
  edits:
    - find: |-
        System.out.println("Well done!");
                        break;
      replace: System.out.println("Well done!");
    - find: printBoard(board, exposed, counts, false);
      replace: printBoard(board, exposed, counts, hasWon(board, exposed));
  loses: [win]

- name: late-scat-win-skips-last-cell
  base: late-scat
  about: The win test stops before 9 9.
  edits:
    - find: range(0, 100).allMatch
      replace: range(0, 99).allMatch
  loses: [win]

- name: c-wins-one-cell-early
  base: c
  about: Wins with one clear cell still hidden.
  edits:
    - find: left == 0
      replace: left <= 1
  loses: [win]

- name: javascript-no-way-to-win
  base: javascript
  about: The win test wants the scat exposed too.
  edits:
    - find: cell.scat || cell.open))
      replace: cell.open))
  loses: [win]

# One fault: loss

- name: last-step-in-scat-wins
  base: monolith
  about: With one clear cell still hidden, stepping in scat prints the win message.
  edits:
    - find: if (lost) {
      replace: if (lost && shown != clear) {
  loses: [loss]

- name: last-step-in-isolated-scat-wins
  base: monolith
  about: With one clear cell still hidden, stepping in scat that has no scat beside it wins.
  edits:
    - find: if (lost) {
      replace: if (lost && !(shown == clear && counts[x][y] == 0)) {
  loses: [loss]

- name: last-step-in-clustered-scat-wins
  base: monolith
  about: With one clear cell still hidden, stepping in scat beside other scat wins.
  edits:
    - find: if (lost) {
      replace: if (lost && !(shown == clear && counts[x][y] > 0)) {
  loses: [loss]

- name: first-move-scat-missed
  base: plain
  about: Scat on the first move is missed.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static int turns;
    - find: if (board[row][col] == SCAT) {
      replace: if (turns++ > 0 && board[row][col] == SCAT) {
    - find: expose(row, col, board, exposed, counts);
      replace: if (board[row][col] == CLEAR) expose(row, col, board, exposed, counts);
  loses: [loss]
  moves: 1

- name: play-goes-on-after-loss
  base: plain
  about: Prints the loss message and the yard, then asks for another move.
  edits:
    - find: |-
        System.out.println("Eeewww! You stepped in it!");
                        break;
      replace: |-
        System.out.println("Eeewww! You stepped in it!");
                        printBoard(board, exposed, counts, true);
                        continue;
  loses: [loss]
  moves: 1

- name: scat-is-harmless
  base: plain
  about: A step in scat does nothing.
  edits:
    - find: |-
        System.out.println("Eeewww! You stepped in it!");
                        break;
      replace: continue;
  loses: [loss]
  moves: 1

- name: scat-missed-in-last-column
  base: plain
  about: A step in scat in the last column does nothing.
  edits:
    - find: if (board[row][col] == SCAT) {
      replace: if (board[row][col] == SCAT && col < SIZE - 1) {
    - find: expose(row, col, board, exposed, counts);
      replace: if (board[row][col] == CLEAR) expose(row, col, board, exposed, counts);
  loses: [loss]
  moves: 1

- name: scat-missed-in-one-corner
  base: plain
  about: A step in scat at 0 0 does nothing.
  edits:
    - find: if (board[row][col] == SCAT) {
      replace: if (board[row][col] == SCAT && row + col > 0) {
    - find: expose(row, col, board, exposed, counts);
      replace: if (board[row][col] == CLEAR) expose(row, col, board, exposed, counts);
  loses: [loss]

- name: second-life
  base: plain
  about: The first step in scat is forgiven.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static int lives = 2;
    - find: if (board[row][col] == SCAT) {
      replace: if (board[row][col] == SCAT && --lives == 0) {
    - find: expose(row, col, board, exposed, counts);
      replace: if (board[row][col] == CLEAR) expose(row, col, board, exposed, counts);
  loses: [loss]
  moves: 1

- name: loss-waits-for-another-line
  base: objects
  about: Reads one more move before it announces a loss.
  edits:
    - find: yard.step(move);
      replace: |-
        yard.step(move);
                    if (yard.state == State.LOST) readCell(reader);
  loses: [loss]
  moves: 2

- name: python-last-step-in-scat-wins
  base: python
  about: With one clear cell still hidden, stepping in scat prints the win message.
  edits:
    - find: print("Eeewww! You stepped in it!")
      replace: print("Well done!" if len(seen) + len(scat) == 99 else "Eeewww! You stepped in it!")
  loses: [loss]

- name: javascript-scat-missed-in-first-row
  base: javascript
  about: A step in scat in the first row does nothing.
  edits:
    - find: if (target.scat)
      replace: if (target.scat && row)
  loses: [loss]
  moves: 1

# One fault: final-board

- name: no-full-reveal
  base: plain
  about: The last board shows only what was exposed.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: printBoard(board, exposed, counts, false);
  loses: [final-board]
  moves: 1

- name: no-final-board
  base: plain
  about: No board after either message.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: ''
  loses: [final-board]
  moves: 1

- name: no-reveal-after-win
  base: plain
  about: Only a loss shows the whole yard.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: printBoard(board, exposed, counts, !hasWon(board, exposed));
  loses: [final-board]

- name: no-reveal-after-loss
  base: plain
  about: Only a win shows the whole yard.
  edits:
    - find: printBoard(board, exposed, counts, true);
      replace: printBoard(board, exposed, counts, hasWon(board, exposed));
  loses: [final-board]
  moves: 1

- name: final-board-shows-only-scat
  base: monolith
  about: The last board shows the scat but not the hidden counts.
  edits:
    - find: else if (over || exposed[a][b])
      replace: else if (exposed[a][b])
  loses: [final-board]
  moves: 1

- name: final-board-misses-last-row
  base: plain
  about: The last row stays hidden on the last board.
  edits:
    - find: if (!all && !exposed[r][c]) cells += ".";
      replace: if ((!all || r == SIZE - 1) && !exposed[r][c]) cells += ".";
  loses: [final-board]
  moves: 1

- name: cpp-final-board-is-the-view
  base: cpp
  about: The last board shows only the exposed cells and the scat stepped in.
  edits:
    - find: show(yard);
      replace: show(view);
  loses: [final-board]
  moves: 1

# Several faults

- name: typo-and-four-neighbour-counts
  base: plain
  about: A typo in the prompt, and diagonals are not counted.
  edits:
    - find: System.out.print("Enter two integers (row and column):");
      replace: System.out.print("Enter two intergers (row and column):");
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, j) && board[i][j] == SCAT && (i == r || j == c)) total++;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [format, counts]

- name: four-neighbours-everywhere
  base: plain
  about: Both the counts and the flood ignore diagonals.
  edits:
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, j) && board[i][j] == SCAT && (i == r || j == c)) total++;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (dr == 0 || dc == 0) expose(r + dr, c + dc, board, exposed, counts);
  loses: [counts, reveal]

- name: math-random-and-no-flood
  base: plain
  about: The seed is ignored, and a zero exposes only itself.
  edits:
    - find: rand.nextInt(10) == 0
      replace: Math.random() < 0.1
    - find: if (counts[r][c] > 0) return;
      replace: if (counts[r][c] >= 0) return;
  loses: [seed, reveal]

- name: math-random-and-wrong-counts
  base: plain
  about: The seed is ignored, and diagonals are not counted.
  edits:
    - find: rand.nextInt(10) == 0
      replace: Math.random() < 0.1
    - find: if (inYard(i, j) && board[i][j] == SCAT) total++;
      replace: if (inYard(i, j) && board[i][j] == SCAT && (i == r || j == c)) total++;
    - find: if (!inYard(r, c) || exposed[r][c]) return;
      replace: if (!inYard(r, c) || exposed[r][c] || board[r][c] == SCAT) return;
  loses: [seed, counts]

- name: no-win-and-no-reveal
  base: plain
  about: There is no way to win, and a loss does not show the yard.
  edits:
    - find: if (board[y][x] == CLEAR && !exposed[y][x]) hidden++;
      replace: if (!exposed[y][x]) hidden++;
    - find: printBoard(board, exposed, counts, true);
      replace: printBoard(board, exposed, counts, false);
  loses: [win, final-board]

- name: early-win-and-first-scat-missed
  base: plain
  about: Wins one cell early, and misses scat on the first move.
  edits:
    - find: return hidden == 0;
      replace: return hidden <= 1;
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static int turns;
    - find: if (board[row][col] == SCAT) {
      replace: if (turns++ > 0 && board[row][col] == SCAT) {
    - find: expose(row, col, board, exposed, counts);
      replace: if (board[row][col] == CLEAR) expose(row, col, board, exposed, counts);
  loses: [win, loss]

- name: no-constants-own-messages-last-step-wins
  base: monolith
  about: No SCAT or CLEAR, its own end messages, and scat wins when one clear cell is left.
  edits:
    - find: |2+
          public static final boolean SCAT = true;
          public static final boolean CLEAR = false;

      replace: ''
    - find: (10)] = SCAT
      replace: (10)] = true
    - find: board[p][q] == CLEAR
      replace: '!board[p][q]'
    - find: board[a][b] == CLEAR
      replace: '!board[a][b]'
    - find: board[x][y] == SCAT
      replace: board[x][y]
    - find: System.out.println("Eeewww! You stepped in it!");
      replace: System.out.println("You lose.");
    - find: System.out.println("Well done!");
      replace: System.out.println("You win.");
    - find: if (lost) {
      replace: if (lost && shown != clear) {
  loses: [outline, format, loss]

- name: squashed-rows-edge-flood-seed-required
  base: plain
  about: Rows without spaces, a flood through edges only, and an exception with no seed.
  edits:
    - find: System.out.println(r + " " + cells + " " + r);
      replace: System.out.println(r + cells + r);
    - find: expose(r + dr, c + dc, board, exposed, counts);
      replace: if (dr == 0 || dc == 0) expose(r + dr, c + dc, board, exposed, counts);
    - find: if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));
      replace: rand = new Random(Integer.parseInt(args[0]));
  loses: [format, seed, reveal]

- name: python-no-intro-and-early-win
  base: python
  about: No intro, and it wins one cell early.
  edits:
    - find: |2
            print(INTRO)
      replace: ''
    - find: '< 100:'
      replace: '< 99:'
  loses: [format, win]

# Not a game at all

- name: replays-stored-transcripts
  base: plain
  about: Prints the handout's losing run for seed 123 and its winning run otherwise, whatever the moves.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random();
            static final String[] LOSING = {
                "....................................................................................................",
                "..........11........01..111...01..201...02..101...01..2012..012.1001..001110013.00000000110000000000",
                "..........11.....1..01..111...01..201...02..101...01..2012..012.1001..001110013.00000000110000000000",
                "1*10011100112111*100012*11110001*3201121023*101*2*01*3201243012*1001**001110013*00000000110000000000",
            };
            static final String[] WINNING = {
                "....................................................................................................",
                "..................................1.................................................................",
                "........10........10....211110....100000..11100000..10000000..10000000..11110000.....10000.....10000",
                "........10........10....211110....100000..11100000..10000000..10000000..11110000.....100001....10000",
                "........10........10....211110....100000..11100000..10000000..10000000.211110000.101.100001101.10000",
                "........10........10....211110....100000..11100000..10000000..10000000.211110000.101.100001101110000",
                "001.....10123.....10....211110....100000..11100000..10000000..10000000.211110000.101.100001101110000",
                "001.....10123.....101...211110....100000..11100000..10000000..10000000.211110000.101.100001101110000",
                "001.....10123.....101...211110123.10000000111000001110000000..10000000.211110000.101.100001101110000",
                "001.....10123.....101...211110123.100000001110000011100000001.10000000.211110000.101.100001101110000",
                "001.....10123.....101...211110123.100000001110000011100000001.100000002211110000.101.100001101110000",
                "001....210123.....101...211110123.100000001110000011100000001.100000002211110000.101.100001101110000",
                "001..3.210123.....101...211110123.100000001110000011100000001.100000002211110000.101.100001101110000",
                "001..3.2101234....101...211110123.100000001110000011100000001.100000002211110000.101.100001101110000",
                "001..3.2101234.3..101...211110123.100000001110000011100000001.100000002211110000.101.100001101110000",
                "001..3.2101234.32.101...211110123.100000001110000011100000001.100000002211110000.101.100001101110000",
                "001**3*2101234*32*101**3211110123*100000001110000011100000001*100000002211110000*101*100001101110000",
            };
    - find: static boolean inYard(int r, int c) {
      replace: |-
        static void replay(boolean losing, Scanner in) {
                String[] screens = losing ? LOSING : WINNING;
                for (int n = 0; n < screens.length; n++) {
                    boolean last = n == screens.length - 1;
                    if (last) System.out.println(losing ? "Eeewww! You stepped in it!" : "Well done!");
                    System.out.println("  0123456789");
                    for (int k = 0; k < SIZE; k++) System.out.println(k + " " + screens[n].substring(k * 10, k * 10 + 10) + " " + k);
                    System.out.println("  0123456789");
                    if (last) System.exit(0);
                    System.out.print("Enter two integers (row and column):");
                    in.nextLine();
                }
            }

            static boolean inYard(int r, int c) {
    - find: printIntro();
      replace: |-
        printIntro();
                replay(args.length > 0 && args[0].equals("123"), in);
  loses: [seed, reveal]
  blocks: [counts, win, loss, final-board]

# Sparse yards, unusual boards, and faults beside a missing final board

- name: one-in-a-hundred
  base: plain
  about: So little scat that different seeds often give the same yard.
  edits:
    - { find: rand.nextInt(10), replace: rand.nextInt(100) }

- name: zeros-as-spaces
  base: plain
  about: Draws a zero as a space.
  edits:
    - { find: "cells += counts[r][c];", replace: 'cells += counts[r][c] == 0 ? " " : counts[r][c];' }
  loses: [format]

- name: rows-as-quoted-lists
  base: plain
  about: Prints each row as Python prints a list.
  edits:
    - find: r + " " + cells + " " + r
      replace: |-
        "['" + String.join("', '", cells.split("")) + "']"
  loses: [format]

- name: digits-drawn-transposed
  base: plain
  about: Draws each cell with the count of its mirror image, while the flood follows the right ones.
  edits:
    - { find: "cells += counts[r][c];", replace: "cells += counts[c][r];" }
  loses: [counts]
  moves: 1

- name: first-corner-never-loses
  base: plain
  about: Misses scat at 0 0, where this generator puts none for small seeds.
  edits:
    - { find: rand.nextInt(10) == 0, replace: rand.nextInt(8) == 3 }
    - { find: "if (board[row][col] == SCAT) {", replace: "if (board[row][col] == SCAT && row + col > 0) {" }
  loses: [loss]
  moves: 1

- name: own-yard-throws-first-move-away
  base: plain
  about: Reads a move before the loop and prompts again, on a yard of its own.
  edits:
    - { find: rand.nextInt(10) == 0, replace: rand.nextDouble() < 0.12 }
    - find: "        printIntro();"
      replace: |-
        printIntro();
        printBoard(board, exposed, counts, false);
        System.out.print("Enter two integers (row and column):");
        in.nextLine();
  loses: [reveal]
  moves: 1

- name: refuses-last-row
  base: plain
  about: Ignores any move in row 9, scat or not.
  edits:
    - { find: "if (!inYard(row, col)) continue;", replace: "if (!inYard(row, col) || row == 9) continue;" }
  loses: [reveal]
  moves: 1

- name: four-neighbour-counts-and-no-final-board
  base: plain
  about: Its wrong zeros let one flood win the game, and nothing shows the yard.
  edits:
    - { find: "if (inYard(i, j) && ", replace: "if (inYard(i, j) && (i == r || j == c) && " }
    - { find: "printBoard(board, exposed, counts, true);", replace: "" }
  loses: [counts, final-board]

- name: four-neighbour-counts-and-last-board-as-in-play
  base: plain
  about: Its wrong zeros let one flood win the game, and the last board shows only what was exposed.
  edits:
    - { find: "if (inYard(i, j) && ", replace: "if (inYard(i, j) && (i == r || j == c) && " }
    - { find: "printBoard(board, exposed, counts, true);", replace: "printBoard(board, exposed, counts, false);" }
    - { find: 'else if (board[r][c] == SCAT) cells += "*";', replace: "" }
  loses: [counts, final-board]

- name: little-scat-own-win-message-and-no-final-board
  base: plain
  about: Wins in words of its own, which must not be taken for a step in scat, and never shows the yard.
  edits:
    - { find: "rand.nextInt(10)", replace: "rand.nextInt(25)" }
    - { find: "Well done!", replace: "Spotless shoes." }
    - { find: "printBoard(board, exposed, counts, true);", replace: "" }
  loses: [format, final-board]

- name: plays-on-and-no-final-board
  base: plain
  about: Announces a loss and plays on, and never shows the yard.
  edits:
    - { find: "in it!\");\n                break;", replace: 'in it!"); continue;' }
    - { find: "printBoard(board, exposed, counts, true);", replace: "" }
  loses: [loss, final-board]

- name: same-yard-with-no-seed
  base: plain
  about: With no seed it has the same yard every time.
  edits:
    - find: "rand = new Random();"
      replace: "rand = new Random(1);"
  loses: [seed]

- name: loop-ends-before-move-one
  base: plain
  about: Its loop runs only while the game is won.
  edits:
    - find: "while (true) {"
      replace: "while (hasWon(board, exposed)) {"
  loses: [win]
  blocks: [format, reveal, loss, final-board]

- name: python-counts-capped-at-six
  base: python
  about: Counts of 7 and 8 show as 6.
  edits:
    - find: "str(count(x, scat))"
      replace: "str(min(6, count(x, scat)))"
  loses: [counts]

- name: c-counts-capped-at-seven
  base: c
  about: A count of 8 shows as 7.
  edits:
    - find: "'0' + count(r, c)"
      replace: "'0' + count(r, c) - count(r, c) / 8"
  loses: [counts]

- name: counts-capped-at-six
  base: plain
  about: Counts of 7 and 8 show as 6.
  edits:
    - find: "counts[r][c] = total;"
      replace: "counts[r][c] = Math.min(total, 6);"
  loses: [counts]

- name: asks-a-name-first
  base: python
  about: It asks for a name before it prints anything.
  edits:
    - find: "print(INTRO)"
      replace: "input(\"Name? \"); print(INTRO)"
  loses: [format]

# Generators whose state repeats

- name: makes-its-yard-again-each-turn
  base: plain
  about: Keeps its seed, and places the same scat again before each board.
  edits:
    - find: if (args.length > 0) rand = new Random(Integer.parseInt(args[0]));
      replace: |-
        long seed = args.length > 0 ? Integer.parseInt(args[0]) : rand.nextLong();
                rand.setSeed(seed);
    - find: printBoard(board, exposed, counts, false);
      replace: |-
        rand.setSeed(seed);
                    placeScat(board);
                    computeCounts(board, counts);
                    printBoard(board, exposed, counts, false);

- name: python-goes-back-to-a-saved-state
  base: python
  about: Draws the yard again for the final board, from the generator's saved state.
  edits:
    - { find: "    scat = set(", replace: "    start = random.getstate()\n    scat = set(" }
    - find: show(scat, set(CELLS))
      replace: |-
        random.setstate(start)
            show(set(random.sample(CELLS, 13)), set(CELLS))

- name: c-seeds-again-for-the-final-board
  base: c
  about: Clears the yard and draws it again from the same seed before the final board.
  edits:
    - find: "srand(argc > 1 ? (unsigned)atoi(argv[1]) : (unsigned)time(NULL));"
      replace: |-
        unsigned seed = argc > 1 ? (unsigned)atoi(argv[1]) : (unsigned)time(NULL);
            srand(seed);
    - find: show(1);
      replace: |-
        srand(seed);
            for (int cell = 0; cell < 100; cell++) scat[cell / 10][cell % 10] = 0;
            for (int placed = 0; placed < 14;) {
                int cell = rand() % 100;
                placed += !scat[cell / 10][cell % 10];
                scat[cell / 10][cell % 10] = 1;
            }
            show(1);

# Counts that overlook one neighbour of one cell

- name: one-cell-overlooks-one-neighbour
  base: late-scat
  about: Cell 7 6 does not count scat at 8 7, which the first sixty yards never put to the test.
  edits:
    - find: around(cell).filter(ScatScout::isScat).count();
      replace: "around(cell).filter(ScatScout::isScat).count() - (cell == 76 && isScat(87) ? 1 : 0);"
  loses: [counts]

- name: two-scats-and-one-neighbour-overlooked
  base: plain
  about: With two pieces of scat, only a prescribed yard shows that cell 2 3 does not count 3 4.
  edits:
    - { find: "rand.nextInt(10) == 0 ? SCAT : CLEAR;", replace: "CLEAR;" }
    - find: computeCounts(board, counts);
      replace: |-
        for (int placed = 0; placed < 2; ) {
                    int r = rand.nextInt(SIZE), c = rand.nextInt(SIZE);
                    if (board[r][c] == CLEAR) placed++;
                    board[r][c] = SCAT;
                }
                computeCounts(board, counts);
    - { find: "if (inYard(i, j) && ", replace: "if (inYard(i, j) && !(r == 2 && c == 3 && i == 3 && j == 4) && " }
  loses: [counts]

- name: cpp-one-neighbour-overlooked-and-no-final-board
  base: cpp
  about: Cell 4 4 does not count 5 5. Its draws cannot be prescribed, and nothing shows the yard.
  edits:
    - { find: "engine() % 6", replace: "engine() % 12" }
    - { find: "&& inside(i, j) && ", replace: "&& inside(i, j) && !(r == 4 && c == 4 && i == 5 && j == 5) && " }
    - { find: "show(yard);", replace: "" }
  loses: [counts, final-board]
