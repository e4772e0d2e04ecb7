# Gold Digger: model-written sample programs, each a small edit of one in bases/, model-labelled.
# Each `find` occurs exactly once in its base. `loses` lists the criteria that must fail,
# and `blocks` those that the fault makes impossible to exercise.

# Right programs: the bases

- name: plain
  base: plain
  about: Seeded, with random guesses and no repeats. Found bars stay $. The game ends at once.

- name: unseeded
  base: unseeded
  about: No seed, repeated guesses by the computer, no numberExposed lines, and a last turn for the computer.

- name: hunter
  base: hunter
  about: A hunting computer. A wholly found bar on the computer's board shows its digits.

- name: python
  base: python
  about: Dictionaries and input().

- name: c
  base: c
  about: printf and scanf, with no flush. The computer guesses in strides of 37.

# Right programs: what the handout leaves open

- name: ignores-the-seed
  base: plain
  about: Unseeded randomness, without repeats.
  edits:
    - find: if (args.length > 0) rand = new Random(Long.parseLong(args[0]));
      replace: ''

- name: fixed-fleet-and-sweep
  base: plain
  about: The same fleet every game, and guesses in reading order.
  edits:
    - find: if (args.length > 0) rand = new Random(Long.parseLong(args[0]));
      replace: rand = new Random(7);
    - find: Collections.shuffle(untried, rand);
      replace: ''

- name: packed-fleet
  base: plain
  about: The computer's bars lie side by side in a corner.
  edits:
    - find: r = rand.nextInt(10);
      replace: r = 5 + rand.nextInt(5);
    - find: c = rand.nextInt(10);
      replace: c = 10 - length;
    - find: d = rand.nextInt(2);
      replace: d = 0;

- name: seeded-repeats
  base: plain
  about: A seeded computer that may repeat any guess.
  edits:
    - find: int cell = untried.remove(0);
      replace: int cell = rand.nextInt(100);

- name: seeds-again-and-repeats-a-salvo
  base: plain
  about: The computer's generator starts again in its fourth turn, so that turn and the next two are all repeats.
  edits:
    - find: static Random rand = new Random();
      replace: |-
        static Random rand = new Random(), aim = new Random();
            static long seed = rand.nextLong();
            static int turns;
    - find: static void computerTurn() {
      replace: |-
        static void computerTurn() {
                if (turns == 0 || turns == 3) aim.setSeed(seed);
                turns++;
    - find: int cell = untried.remove(0);
      replace: int cell = aim.nextInt(100);

- name: digits-on-both-boards
  base: hunter
  about: A wholly found bar shows its digits on both boards.
  edits:
    - find: secret && dug.containsAll(bar)
      replace: dug.containsAll(bar)

- name: digits-on-player-board-only
  base: hunter
  about: A wholly found bar shows its digits on the player's board and stays $ on the computer's.
  edits:
    - find: secret && dug.containsAll(bar)
      replace: '!secret && dug.containsAll(bar)'

- name: no-number-exposed
  base: plain
  about: No numberExposed lines.
  edits:
    - find: |-
        System.out.println("numberExposed = " + finds(theirMarks));
                System.out.println("numberExposed = " + finds(myMarks));
      replace: ''

- name: number-exposed-swapped
  base: plain
  about: The computer's finds are given first.
  edits:
    - find: |-
        System.out.println("numberExposed = " + finds(theirMarks));
                System.out.println("numberExposed = " + finds(myMarks));
      replace: |-
        System.out.println("numberExposed = " + finds(myMarks));
                System.out.println("numberExposed = " + finds(theirMarks));

- name: repeat-asked-again
  base: plain
  about: A repeated guess is asked again.
  edits:
    - find: guesses.add(guess);
      replace: |-
        boolean repeat = inside(guess[0], guess[1]) && theirMarks[guess[0]][guess[1]] != 0;
                    for (int[] earlier : guesses) repeat |= java.util.Arrays.equals(earlier, guess);
                    if (repeat) System.out.println("You have tried that cell. Enter another.");
                    else guesses.add(guess);

- name: computer-has-last-turn
  base: plain
  about: The computer has one more turn after the human's last find.
  edits:
    - find: if (unfound(theirs, theirMarks) == 0) {
      replace: |-
        if (unfound(theirs, theirMarks) == 0) {
                        computerTurn();

- name: own-end-messages
  base: plain
  about: Its own end messages, which name no winner, with no final newline.
  edits:
    - find: You found all of the gold. You win!
      replace: Eureka!
    - find: The computer found all of your gold. You lose.
      replace: Your claim has been jumped.
    - find: System.out.println(result);
      replace: System.out.print(result);

- name: end-message-without-boards
  base: plain
  about: Ends with a message alone.
  edits:
    - find: showBoth(); // the last boards
      replace: ''

- name: another-class-name
  base: plain
  about: The class is SampleGoldDigger, in a package.
  edits:
    - find: public class GoldDigger
      replace: public class SampleGoldDigger
    - find: import java.util.ArrayList;
      replace: |-
        package games;

        import java.util.ArrayList;
  file: SampleGoldDigger.java

- name: spaced-boards
  base: plain
  about: Spaces between the cells, and blank lines before boards.
  edits:
    - find: System.out.println(" 0123456789");
      replace: |-
        System.out.println();
                System.out.println("  0 1 2 3 4 5 6 7 8 9");
    - find: System.out.print(symbol);
      replace: System.out.print(" " + symbol);

- name: prompts-without-newlines
  base: plain
  about: Prompts end in a space, not a newline.
  edits:
    - find: System.out.println("Enter your guesses.");
      replace: System.out.print("Enter your guesses. ");
    - find: System.out.println("Enter the direction, 0 for horizontal, 1 for vertical.");
      replace: System.out.print("Enter the direction, 0 for horizontal, 1 for vertical. ");

- name: pauses
  base: plain
  about: Sleeps for a moment before the computer's first turn.
  edits:
    - find: static void computerTurn() {
      replace: |-
        static void computerTurn() {
                try {
                    if (untried.size() == 100) Thread.sleep(50);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }

- name: stderr-and-exit-code
  base: plain
  about: Logs the computer's guesses to stderr, and ends with System.exit(4).
  edits:
    - find: int cell = untried.remove(0);
      replace: |-
        int cell = untried.remove(0);
                    System.err.println("guessing " + cell);
    - find: System.out.println(result);
      replace: |-
        System.out.println(result);
                System.exit(4);

# One fault: builds and format

- name: missing-semicolon
  base: plain
  about: A compile error.
  edits:
    - find: computerTurn();
      replace: computerTurn()
  loses: [builds]
  blocks: [format, placement, computer-fleet, salvo, computer-turn, secrecy, ending]

- name: placement-prompt-differs
  base: plain
  about: One word of the placement prompt differs.
  edits:
    - find: upper left end
      replace: upper left corner
  loses: [format]

- name: guess-prompt-differs
  base: plain
  about: The prompt for guesses is worded differently.
  edits:
    - find: System.out.println("Enter your guesses.");
      replace: System.out.println("Name five cells:");
  loses: [format]

- name: own-refusal-message
  base: plain
  about: A refusal is worded differently.
  edits:
    - find: System.out.println("Can't put it there.");
      replace: System.out.println("Illegal position, try again.");
  loses: [format]

- name: own-board-titles
  base: plain
  about: The boards have other titles.
  edits:
    - find: 'Player board is now:'
      replace: 'Your field:'
    - find: 'Computer board is now:'
      replace: 'My field:'
  loses: [format]

- name: no-column-header
  base: plain
  about: Boards have no header.
  edits:
    - find: System.out.println(" 0123456789");
      replace: ''
  loses: [format]

- name: no-final-placement-board
  base: plain
  about: The board is not shown after the last bar.
  edits:
    - find: |-
        System.out.println("Your final board is:");
                print(mine, myMarks, true);
      replace: ''
  loses: [format]

- name: c-direction-prompt-differs
  base: c
  about: The direction prompt is worded differently.
  edits:
    - find: Enter the direction, 0 for horizontal, 1 for vertical.
      replace: Direction (0 across, 1 down)?
  loses: [format]

# One fault: placement

- name: refuses-across-to-right-edge
  base: plain
  about: Refuses a horizontal bar that ends in the last column.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 0 && col + size == 10)) {
  loses: [placement]

- name: refuses-down-to-bottom-edge
  base: plain
  about: Refuses a vertical bar that ends in the last row.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 1 && row + size == 10)) {
  loses: [placement]

- name: refuses-across-from-left-edge
  base: plain
  about: Refuses a horizontal bar that starts in the first column.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 0 && col == 0)) {
  loses: [placement]

- name: refuses-down-from-top-edge
  base: plain
  about: Refuses a vertical bar that starts in the first row.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 1 && row == 0)) {
  loses: [placement]

- name: refuses-along-top-edge
  base: plain
  about: Refuses a horizontal bar in the first row.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 0 && row == 0)) {
  loses: [placement]

- name: refuses-along-bottom-edge
  base: plain
  about: Refuses a horizontal bar in the last row.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 0 && row == 9)) {
  loses: [placement]

- name: refuses-along-left-edge
  base: plain
  about: Refuses a vertical bar in the first column.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 1 && col == 0)) {
  loses: [placement]

- name: refuses-along-right-edge
  base: plain
  about: Refuses a vertical bar in the last column.
  edits:
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 1 && col == 9)) {
  loses: [placement]

- name: accepts-overhang-right
  base: plain
  about: Accepts a horizontal bar that overhangs by one, and cuts it short.
  edits:
    - find: if (!inside(r, c)) return false;
      replace: |-
        if (bars == mine && dir == 0 && c == 10) continue;
                    if (!inside(r, c)) return false;
  loses: [placement]

- name: accepts-overhang-bottom
  base: plain
  about: Accepts a vertical bar that overhangs by one, and cuts it short.
  edits:
    - find: if (!inside(r, c)) return false;
      replace: |-
        if (bars == mine && dir == 1 && r == 10) continue;
                    if (!inside(r, c)) return false;
  loses: [placement]

- name: overhang-throws
  base: plain
  about: Throws on a bar that overhangs.
  edits:
    - find: if (!inside(r, c)) return false;
      replace: if (bars != mine && !inside(r, c)) return false;
  loses: [placement]

- name: overhang-wraps
  base: c
  about: A horizontal bar that overhangs goes on in the next row.
  edits:
    - find: '(down ? r : c) + size > 10'
      replace: '(s == &human ? r * 10 + c + (size - 1) * step > 99 : (down ? r : c) + size > 10)'
  loses: [placement]

- name: accepts-overlap
  base: plain
  about: Never tests for other bars.
  edits:
    - find: if (bars[r][c] != 0) return false;
      replace: if (bars[r][c] != 0 && !(bars == mine)) return false;
  loses: [placement]

- name: accepts-crossing
  base: plain
  about: Tests only the two ends of a bar for other bars.
  edits:
    - find: if (bars[r][c] != 0) return false;
      replace: if (bars[r][c] != 0 && !(bars == mine && k > 0 && k < size - 1)) return false;
  loses: [placement]

- name: accepts-overlap-at-far-end
  base: plain
  about: Does not test the last cell of a bar for other bars.
  edits:
    - find: if (bars[r][c] != 0) return false;
      replace: if (bars[r][c] != 0 && !(bars == mine && k == size - 1)) return false;
  loses: [placement]

- name: accepts-overlap-of-threes
  base: plain
  about: The two bars of three may overlap.
  edits:
    - find: if (bars[r][c] != 0) return false;
      replace: if (bars[r][c] != 0 && !(bars == mine && bars[r][c] == size)) return false;
  loses: [placement]

- name: refuses-touching-sides
  base: plain
  about: Refuses a bar that lies beside another.
  edits:
    - find: if (bars[r][c] != 0) return false;
      replace: |-
        if (bars[r][c] != 0) return false;
                    for (int side = -1; side <= 1 && bars == mine; side += 2) {
                        int i = r + side * (1 - dir), j = c + side * dir;
                        if (inside(i, j) && bars[i][j] != 0) return false;
                    }
  loses: [placement]

- name: refuses-touching-ends
  base: plain
  about: Refuses a bar whose far end touches another.
  edits:
    - find: if (bars[r][c] != 0) return false;
      replace: |-
        if (bars[r][c] != 0) return false;
                    if (bars == mine && inside(r + dir, c + 1 - dir) && bars[r + dir][c + 1 - dir] != 0) return false;
  loses: [placement]

- name: refusal-leaves-marks
  base: plain
  about: A refused bar leaves behind its cells up to the obstacle.
  edits:
    - find: System.out.println("Can't put it there.");
      replace: |-
        for (int k = 0; fits(mine, row + k * dir, col + k * (1 - dir), dir, 1); k++) {
                        mine[row + k * dir][col + k * (1 - dir)] = size;
                    }
                    System.out.println("Can't put it there.");
  loses: [placement]

- name: refusal-not-asked-again
  base: plain
  about: A refused bar is skipped.
  edits:
    - find: System.out.println("Can't put it there.");
      replace: |-
        System.out.println("Can't put it there.");
                    return;
  loses: [placement]

- name: directions-swapped
  base: plain
  about: 0 is vertical and 1 is horizontal.
  edits:
    - find: '== 0 ? 0 : 1'
      replace: '== 0 ? 1 : 0'
  loses: [placement]

- name: placement-row-and-column-swapped
  base: plain
  about: Reads the column of a bar first.
  edits:
    - find: int row = in.nextInt(), col = in.nextInt();
      replace: int col = in.nextInt(), row = in.nextInt();
  loses: [placement]

- name: wrong-sizes
  base: plain
  about: Asks for bars of 5, 4, 4, 2 and 2.
  edits:
    - find: 'for (int size : SIZES)'
      replace: 'for (int size : new int[] {5, 4, 4, 2, 2})'
  loses: [placement]

- name: bar-drawn-short
  base: plain
  about: The player's bar of 4 is drawn three long.
  edits:
    - find: draw(mine, row, col, dir, size);
      replace: |-
        draw(mine, row, col, dir, size);
                        if (size == 4) mine[row + 3 * dir][col + 3 * (1 - dir)] = 0;
  loses: [placement]
  blocks: [ending]

- name: python-refuses-last-cell
  base: python
  about: Refuses any bar that covers 9 9.
  edits:
    - find: cell not in CELLS or
      replace: cell not in CELLS[:-1] or
  loses: [placement]

# One fault: computer-fleet

- name: computer-bars-overlap
  base: plain
  about: The computer's bars may overlap.
  edits:
    - find: if (bars[r][c] != 0) return false;
      replace: if (bars[r][c] != 0 && !(bars == theirs)) return false;
  loses: [computer-fleet]

- name: computer-bars-overhang
  base: plain
  about: The computer's bars may run off the board, and are cut short.
  edits:
    - find: if (!inside(r, c)) return false;
      replace: |-
        if (bars == theirs && !inside(r, c)) continue;
                    if (!inside(r, c)) return false;
  loses: [computer-fleet]

- name: computer-bar-missing
  base: plain
  about: The computer has no bar of 2.
  edits:
    - find: 'for (int length : SIZES)'
      replace: 'for (int length : new int[] {5, 4, 3, 3})'
  loses: [computer-fleet]
  blocks: [ending]

- name: computer-wrong-sizes
  base: plain
  about: The computer has bars of 5, 4, 4, 2 and 2.
  edits:
    - find: 'for (int length : SIZES)'
      replace: 'for (int length : new int[] {5, 4, 4, 2, 2})'
  loses: [computer-fleet]

- name: computer-bar-bent
  base: plain
  about: The last cell of the computer's bar of 5 is turned aside.
  edits:
    - find: draw(theirs, r, c, d, length);
      replace: |-
        draw(theirs, r, c, d, length);
                    if (length == 5) {
                        int side = (d == 0 ? r : c) < 9 ? 1 : -1;
                        theirs[r + 4 * d][c + 4 * (1 - d)] = 0;
                        theirs[r + 3 * d + side * (1 - d)][c + 3 * (1 - d) + side * d] = 5;
                    }
  loses: [computer-fleet]

- name: computer-gold-scattered
  base: plain
  about: The computer's 17 cells of gold are scattered singly.
  edits:
    - find: |-
        fits(theirs, r, c, d, length));
                    draw(theirs, r, c, d, length);
      replace: |-
        fits(theirs, r, c, d, 1));
                    theirs[r][c] = 2;
    - find: 'for (int length : SIZES)'
      replace: for (int nugget = 0; nugget < 17; nugget++)
  loses: [computer-fleet]

- name: computer-bars-move
  base: plain
  about: The computer lays its bars afresh after the third salvo; the old marks stay.
  edits:
    - find: static List<Integer> untried = new ArrayList<>();
      replace: |-
        static List<Integer> untried = new ArrayList<>();
            static int turns;
    - find: humanTurn();
      replace: |-
        humanTurn();
                    if (++turns == 3) {
                        theirs = new int[10][10];
                        placeComputer();
                    }
  loses: [computer-fleet]

# One fault: salvo

- name: marked-one-at-a-time
  base: plain
  about: Marks each guess and shows the boards before the next is given.
  edits:
    - find: guesses.add(guess);
      replace: |-
        guesses.add(guess);
                    dig(theirs, theirMarks, guess[0], guess[1]);
                    if (guesses.size() < 5) showBoth();
  loses: [salvo]

- name: only-four-marked
  base: plain
  about: Reads five guesses and marks the first four.
  edits:
    - find: 'for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);'
      replace: 'for (int[] g : guesses.subList(0, 4)) dig(theirs, theirMarks, g[0], g[1]);'
  loses: [salvo]

- name: first-guess-dropped
  base: plain
  about: Reads five guesses and marks the last four.
  edits:
    - find: 'for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);'
      replace: 'for (int[] g : guesses.subList(1, 5)) dig(theirs, theirMarks, g[0], g[1]);'
  loses: [salvo]

- name: four-guesses-a-turn
  base: plain
  about: The human has four guesses a turn.
  edits:
    - find: guesses.size() < 5
      replace: guesses.size() < 4
  loses: [salvo]

- name: computer-goes-first
  base: plain
  about: The computer guesses before the human.
  edits:
    - find: String result;
      replace: |-
        computerTurn();
                String result;
  loses: [salvo]

- name: guess-row-and-column-swapped
  base: plain
  about: Marks a guess with its row and column swapped.
  edits:
    - find: 'for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);'
      replace: 'for (int[] g : guesses) dig(theirs, theirMarks, g[1], g[0]);'
  loses: [salvo]

- name: misses-not-marked
  base: plain
  about: The human's misses are not drawn.
  edits:
    - find: if (marks[r][c] != 0) symbol = marks[r][c];
      replace: if (marks[r][c] == '$' || (own && marks[r][c] != 0)) symbol = marks[r][c];
  loses: [salvo]

- name: guess-in-one-corner-dropped
  base: plain
  about: A guess at 9 9 is not marked.
  edits:
    - find: 'for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);'
      replace: 'for (int[] g : guesses) if (g[0] + g[1] < 18) dig(theirs, theirMarks, g[0], g[1]);'
  loses: [salvo]

- name: salvo-stops-at-a-find
  base: plain
  about: The guesses after a find in one salvo are dropped.
  edits:
    - find: 'for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);'
      replace: |-
        for (int[] g : guesses) {
                    int before = finds(theirMarks);
                    dig(theirs, theirMarks, g[0], g[1]);
                    if (finds(theirMarks) > before) break;
                }
  loses: [salvo]

# One fault: computer-turn

- name: computer-guesses-four
  base: plain
  about: The computer makes four guesses a turn.
  edits:
    - find: shot < 5
      replace: shot < 4
  loses: [computer-turn]

- name: computer-guesses-six
  base: plain
  about: The computer makes six guesses a turn.
  edits:
    - find: shot < 5
      replace: shot < 6
  loses: [computer-turn]

- name: computer-guesses-one
  base: hunter
  about: The computer makes one guess a turn.
  edits:
    - find: salvo.size() < 5
      replace: salvo.size() < 1
  loses: [computer-turn]

- name: computer-never-guesses
  base: plain
  about: The computer never guesses.
  edits:
    - find: computerTurn();
      replace: ''
  loses: [computer-turn]
  blocks: [secrecy, ending]

- name: computer-hits-marked-as-misses
  base: plain
  about: The computer's finds are drawn as +.
  edits:
    - find: if (marks[r][c] != 0) symbol = marks[r][c];
      replace: |-
        if (marks[r][c] != 0) symbol = marks[r][c];
                        if (own && symbol == '$') symbol = '+';
  loses: [computer-turn]

- name: computer-misses-marked-as-hits
  base: plain
  about: The computer's misses in the last row are drawn as $.
  edits:
    - find: if (marks[r][c] != 0) symbol = marks[r][c];
      replace: |-
        if (marks[r][c] != 0) symbol = marks[r][c];
                        if (own && r == 9 && symbol == '+') symbol = '$';
  loses: [computer-turn]

- name: computer-bonus-guess
  base: plain
  about: From the second turn on, the computer has a sixth guess once it has found gold.
  edits:
    - find: for (int shot = 0; shot < 5
      replace: |-
        int shots = finds(myMarks) > 0 ? 6 : 5;
                for (int shot = 0; shot < shots
  loses: [computer-turn]

- name: unseeded-computer-guesses-six
  base: unseeded
  about: An unseeded computer makes six guesses a turn, repeats included.
  edits:
    - find: i < 5; i++) computerScore
      replace: i < 6; i++) computerScore
  loses: [computer-turn]

# One fault: secrecy

- name: gold-shown
  base: plain
  about: The computer's bars are drawn from the start.
  edits:
    - find: print(theirs, theirMarks, false);
      replace: print(theirs, theirMarks, true);
  loses: [secrecy]

- name: bar-of-two-shown
  base: unseeded
  about: The computer's bar of 2 is not hidden.
  edits:
    - find: '[2-5]'
      replace: '[3-5]'
  loses: [secrecy]

- name: gold-shown-in-last-row
  base: plain
  about: The computer's gold in the last row is drawn.
  edits:
    - find: if (own && bars[r][c] > 0) symbol
      replace: if ((own || r == 9) && bars[r][c] > 0) symbol
  loses: [secrecy]

- name: size-shown-on-a-find
  base: hunter
  about: A find shows its bar's size at once.
  edits:
    - find: secret && dug.containsAll(bar)
      replace: secret
  loses: [secrecy]

- name: size-shown-one-cell-early
  base: hunter
  about: A bar's size shows when one of its cells is still unfound.
  edits:
    - find: secret && dug.containsAll(bar)
      replace: secret && bar.stream().filter(dug::contains).count() >= bar.size() - 1
  loses: [secrecy]

- name: whole-bar-shown-on-a-find
  base: hunter
  about: One find uncovers the rest of its bar.
  edits:
    - find: 'return secret ? "." :'
      replace: 'return secret && Collections.disjoint(dug, bar) ? "." :'
  loses: [secrecy]

- name: computer-peeks
  base: plain
  about: The computer guesses the human's gold first.
  edits:
    - find: String result;
      replace: |-
        untried.sort(java.util.Comparator.comparing(n -> mine[n / 10][n % 10] == 0));
                String result;
  loses: [secrecy]

- name: computer-peeks-once-a-turn
  base: plain
  about: One guess in each of the computer's salvos is taken from the human's gold.
  edits:
    - find: int cell = untried.remove(0);
      replace: |-
        int pick = 0;
                    while (shot == 4 && pick < untried.size() - 1 && mine[untried.get(pick) / 10][untried.get(pick) % 10] == 0) pick++;
                    int cell = untried.remove(pick);
  loses: [secrecy]

- name: computer-hunts-within-a-salvo
  base: hunter
  about: The computer learns the result of each guess before it names the next.
  edits:
    - find: tried.add(next)) salvo.add(next);
      replace: |-
        tried.add(next)) {
                            salvo.add(next);
                            if (target.barAt.containsKey(next)) next.beside().forEach(plan::push);
                        }
  loses: [secrecy]

- name: unseeded-computer-peeks
  base: unseeded
  about: An unseeded computer makes three of its five guesses on the human's gold.
  edits:
    - find: for (int i = 0; i < 5; i++) computerScore += dig(human, roll(100));
      replace: |-
        for (int i = 0; i < 5; i++) {
                int at = roll(100);
                while (i < 3 && computerScore < 17 && !Character.isDigit(human[at])) at = roll(100);
                computerScore += dig(human, at);
              }
  loses: [secrecy]

- name: python-gold-shown
  base: python
  about: The computer's bars are drawn from the start.
  edits:
    - find: my_digs, False)
      replace: my_digs, True)
  loses: [secrecy]

# One fault: ending

- name: human-wins-at-sixteen
  base: plain
  about: The human wins with 16 cells.
  edits:
    - find: if (unfound(theirs, theirMarks) == 0) {
      replace: if (unfound(theirs, theirMarks) <= 1) {
  loses: [ending]

- name: computer-wins-at-sixteen
  base: plain
  about: The computer wins with 16 cells.
  edits:
    - find: if (unfound(mine, myMarks) == 0) {
      replace: if (unfound(mine, myMarks) <= 1) {
  loses: [ending]

- name: never-ends
  base: plain
  about: Neither win is noticed.
  edits:
    - find: if (unfound(theirs, theirMarks) == 0) {
      replace: if (unfound(theirs, theirMarks) < 0) {
    - find: if (unfound(mine, myMarks) == 0) {
      replace: if (unfound(mine, myMarks) < 0) {
  loses: [ending]

- name: human-win-unnoticed
  base: plain
  about: Only the computer's win is noticed.
  edits:
    - find: if (unfound(theirs, theirMarks) == 0) {
      replace: if (unfound(theirs, theirMarks) < 0) {
  loses: [ending]

- name: computer-win-unnoticed
  base: plain
  about: Only the human's win is noticed.
  edits:
    - find: if (unfound(mine, myMarks) == 0) {
      replace: if (unfound(mine, myMarks) < 0) {
  loses: [ending]

- name: win-noticed-a-turn-late
  base: plain
  about: The human's win is noticed only after another salvo.
  edits:
    - find: humanTurn();
      replace: |-
        boolean done = unfound(theirs, theirMarks) == 0;
                    humanTurn();
    - find: if (unfound(theirs, theirMarks) == 0) {
      replace: if (done) {
  loses: [ending]

- name: repeated-finds-count
  base: plain
  about: Guessing found gold again counts towards the 17.
  edits:
    - find: static List<Integer> untried = new ArrayList<>();
      replace: |-
        static List<Integer> untried = new ArrayList<>();
            static int score;
    - find: guesses.add(guess);
      replace: |-
        guesses.add(guess);
                    if (inside(guess[0], guess[1]) && theirs[guess[0]][guess[1]] > 0) score++;
    - find: if (unfound(theirs, theirMarks) == 0) {
      replace: if (score >= 17) {
  loses: [ending]

- name: ends-after-fifteen-turns
  base: plain
  about: The computer is declared the winner after 15 turns.
  edits:
    - find: static List<Integer> untried = new ArrayList<>();
      replace: |-
        static List<Integer> untried = new ArrayList<>();
            static int turns;
    - find: if (unfound(mine, myMarks) == 0) {
      replace: if (unfound(mine, myMarks) == 0 || ++turns == 15) {
  loses: [ending]

- name: finds-are-pooled
  base: hunter
  about: Ends when the two sides' finds add up to 17.
  edits:
    - find: computer.found() < 17 && player.found() < 17
      replace: computer.found() + player.found() < 17
  loses: [ending]

- name: c-ends-at-sixteen
  base: c
  about: Ends when either side has 16 cells.
  edits:
    - find: computer.found >= 17 || human.found >= 17
      replace: computer.found >= 16 || human.found >= 16
  loses: [ending]

# Two faults

- name: prompt-and-right-edge
  base: plain
  about: A prompt differs, and a bar may not end in the last column.
  edits:
    - find: upper left end
      replace: upper left corner
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 0 && col + size == 10)) {
  loses: [format, placement]

- name: gold-shown-and-sixteen
  base: plain
  about: The computer's bars are drawn, and the human wins with 16 cells.
  edits:
    - find: print(theirs, theirMarks, false);
      replace: print(theirs, theirMarks, true);
    - find: if (unfound(theirs, theirMarks) == 0) {
      replace: if (unfound(theirs, theirMarks) <= 1) {
  loses: [secrecy, ending]

- name: four-marked-and-six-guessed
  base: plain
  about: Only four of the human's guesses are marked, and the computer makes six.
  edits:
    - find: 'for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);'
      replace: 'for (int[] g : guesses.subList(0, 4)) dig(theirs, theirMarks, g[0], g[1]);'
    - find: shot < 5
      replace: shot < 6
  loses: [salvo, computer-turn]

- name: overlap-on-both-sides
  base: plain
  about: Neither side's bars are tested for overlap.
  edits:
    - find: |2
                    if (bars[r][c] != 0) return false;
      replace: ''
  loses: [placement, computer-fleet]

- name: peeks-and-refuses-bottom-edge
  base: plain
  about: The computer peeks, and a bar may not end in the last row.
  edits:
    - find: String result;
      replace: |-
        untried.sort(java.util.Comparator.comparing(n -> mine[n / 10][n % 10] == 0));
                String result;
    - find: if (fits(mine, row, col, dir, size)) {
      replace: if (fits(mine, row, col, dir, size) && !(dir == 1 && row + size == 10)) {
  loses: [placement, secrecy]

# Unusual endings, repeats within a salvo, and boards that are hard to tell apart

- name: ends-with-a-banner
  base: plain
  about: Ends with ten lines of ten stars in place of the boards.
  edits:
    - { find: "showBoth(); // the last boards", replace: 'System.out.print("**********\n".repeat(10));' }

- name: ends-with-everything-exposed
  base: plain
  about: Digs up every cell of both boards before the last look at them.
  edits:
    - find: "showBoth(); // the last boards"
      replace: |-
        for (int n = 0; n < 100; n++) {
            dig(mine, myMarks, n / 10, n % 10);
            dig(theirs, theirMarks, n / 10, n % 10);
        }
        showBoth();

- name: asks-the-winners-name
  base: plain
  about: Ends with no boards, and then reads one more line.
  edits:
    - { find: "showBoth(); // the last boards", replace: "" }
    - { find: "System.out.println(result);", replace: 'System.out.println(result + " Your name?"); in.next();' }

- name: repeat-drops-rest-of-salvo
  base: plain
  about: Stops marking a salvo at its first repeated guess.
  edits:
    - find: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);"
      replace: "for (int[] g : guesses) if (theirMarks[g[0]][g[1]] != 0) break; else dig(theirs, theirMarks, g[0], g[1]);"
  loses: [salvo]

- name: computer-stops-at-a-hit
  base: plain
  about: The computer's turn ends at its first hit.
  edits:
    - find: "dig(mine, myMarks, cell / 10, cell % 10);"
      replace: "dig(mine, myMarks, cell / 10, cell % 10); if (mine[cell / 10][cell % 10] > 0) break;"
  loses: [computer-turn]

- name: own-bars-vanish
  base: plain
  about: Once the guessing has begun, the player's own bars are no longer drawn.
  edits:
    - find: "now:\");\n        print(mine, myMarks, true);"
      replace: 'now:"); print(mine, myMarks, untried.size() == 100);'
  loses: [computer-turn]

- name: welcome-and-commentary
  base: plain
  about: A welcome, and a line for each guess of either side once its salvo is over.
  edits:
    - find: "placeComputer();\n        for"
      replace: "System.out.println(\"Welcome to Gold Digger! Find 17 cells, and you win.\"); placeComputer();\n        for"
    - find: "dig(mine, myMarks, cell / 10, cell % 10);"
      replace: "dig(mine, myMarks, cell / 10, cell % 10); System.out.println(\"I guess \" + cell / 10 + \" \" + cell % 10);"
    - find: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);"
      replace: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]); for (int[] g : guesses) System.out.println(g[0] + \" \" + g[1] + (theirs[g[0]][g[1]] > 0 ? \": gold\" : \": nothing\"));"

- name: says-a-repeat-wont-count
  base: plain
  about: Remarks that a repeated guess won't count.
  edits:
    - find: "guesses.add(guess);"
      replace: "guesses.add(guess); if (theirMarks[guess[0]][guess[1]] != 0) System.out.println(\"That one won't count. You lost a guess.\");"

- name: computer-remembers-only-hits
  base: plain
  about: The computer guesses again where it has missed, but never where it has hit.
  edits:
    - find: "int cell = untried.remove(0);"
      replace: "int cell; do cell = rand.nextInt(100); while (myMarks[cell / 10][cell % 10] == '$');"

- name: draws-shift-with-the-fleet
  base: plain
  about: The computer's guesses are shuffled by the player's places, which tells it nothing.
  edits:
    - find: "draw(mine, row, col, dir, size);"
      replace: "draw(mine, row, col, dir, size); for (int n = 0; n < row + col; n++) rand.nextInt(); Collections.shuffle(untried, rand);"

- name: computer-guesses-less-later
  base: plain
  about: From its fourth turn the computer makes four guesses.
  edits:
    - find: "shot < 5 &&"
      replace: "shot < (untried.size() > 85 ? 5 : 4) &&"
  loses: [computer-turn]

- name: computer-stops-after-ten-turns
  base: plain
  about: The computer makes no guesses after its tenth turn.
  edits:
    - find: "static void computerTurn() {"
      replace: "static void computerTurn() { if (untried.size() <= 50) return;"
  loses: [computer-turn]

- name: repeating-computer-plays-once
  base: plain
  about: A computer that may repeat itself has only one turn.
  edits:
    - find: "static void computerTurn() {"
      replace: "static int turns;\n    static void computerTurn() { if (turns++ > 0) return;"
    - find: "int cell = untried.remove(0);"
      replace: "int cell = rand.nextInt(100);"
  loses: [computer-turn]

- name: a-find-skips-the-computer
  base: plain
  about: The computer misses its turn when the player has found gold.
  edits:
    - find: "humanTurn();\n"
      replace: "int before = finds(theirMarks); humanTurn();\n"
    - find: "            computerTurn();"
      replace: "if (finds(theirMarks) == before) computerTurn();"
  loses: [computer-turn]

- name: computer-crashes-late
  base: plain
  about: The computer runs off the end of a list in its ninth turn.
  edits:
    - find: "int cell = untried.remove(0);"
      replace: "int cell = untried.remove(0); int[] log = new int[42]; log[99 - untried.size()] = cell;"
  loses: [computer-turn]

- name: computer-peeks-later
  base: plain
  about: From its fifth turn the computer looks up one cell of gold a turn.
  edits:
    - find: "static void computerTurn() {"
      replace: "static void computerTurn() { if (untried.size() <= 80) for (int n = 0; n < untried.size(); n++) if (mine[untried.get(n) / 10][untried.get(n) % 10] > 0) { untried.add(0, untried.remove(n)); break; }"
  loses: [secrecy]

- name: computer-peeks-rarely
  base: plain
  about: One guess in twenty is looked up.
  edits:
    - find: "int cell = untried.remove(0);"
      replace: "if (rand.nextInt(20) == 0) for (int n = 0; n < untried.size(); n++) if (mine[untried.get(n) / 10][untried.get(n) % 10] > 0) { untried.add(0, untried.remove(n)); break; } int cell = untried.remove(0);"
  loses: [secrecy]

- name: prints-where-its-bars-are
  base: plain
  about: A debugging line gives the place of each of its bars.
  edits:
    - find: "draw(theirs, r, c, d, length);"
      replace: "draw(theirs, r, c, d, length); System.out.println(\"bar \" + length + \" at \" + r + \",\" + c);"
  loses: [secrecy]

- name: says-how-long-a-hit-bar-is
  base: plain
  about: Each find is announced with the length of its bar.
  edits:
    - find: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);"
      replace: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]); for (int[] g : guesses) if (theirs[g[0]][g[1]] > 0) System.out.println(\"Part of a \" + theirs[g[0]][g[1]] + \" long bar!\");"
  loses: [secrecy]

- name: whistles-at-each-find
  base: plain
  about: Each find is greeted before the next guess is read.
  edits:
    - find: "guesses.add(guess);"
      replace: "guesses.add(guess); if (theirs[guess[0]][guess[1]] > 0) System.out.println(\"Eureka!\");"
  loses: [salvo]

- name: six-guesses-a-turn
  base: plain
  about: The player has six guesses.
  edits:
    - find: "guesses.size() < 5"
      replace: "guesses.size() < 6"
  loses: [salvo]

- name: copies-the-players-bars
  base: plain
  about: The computer's bars lie where the player's do.
  edits:
    - find: "System.out.println(\"Your final"
      replace: "for (int r = 0; r < 10; r++) theirs[r] = mine[r].clone(); System.out.println(\"Your final"
  loses: [computer-fleet]

- name: always-praises
  base: plain
  about: The player is named the winner of every game.
  edits:
    - find: "\"The computer found all of your gold. You lose.\""
      replace: "\"Game over. Player wins!\""
  loses: [ending]

- name: winners-swapped
  base: plain
  about: Each side is named the winner when the other has won.
  edits:
    - find: "\"The computer found all of your gold. You lose.\""
      replace: "\"You won!\""
    - find: "\"You found all of the gold. You win!\""
      replace: "\"The computer wins.\""
  loses: [ending]

- name: computer-misses-unmarked
  base: plain
  about: The computer's misses leave no mark.
  edits:
    - find: "dig(mine, myMarks, cell / 10, cell % 10);"
      replace: "if (mine[cell / 10][cell % 10] > 0) dig(mine, myMarks, cell / 10, cell % 10);"
  loses: [computer-turn]

- name: wrong-winner-as-a-label
  base: plain
  about: The winner follows a label, and is always the computer.
  edits:
    - find: "\"You found all of the gold. You win!\""
      replace: "\"Game over. Winner: Computer\""
  loses: [ending]

- name: every-request-ends-alike
  base: plain
  about: Each request is followed by the same short prompt.
  edits:
    - find: "System.out.println(\"Enter row and col of upper left end for the \" + size + \" long gold bar.\");"
      replace: "System.out.println(\"Enter row and col of upper left end for the \" + size + \" long gold bar.\"); System.out.print(\"> \");"
    - find: "System.out.println(\"Enter the direction, 0 for horizontal, 1 for vertical.\");"
      replace: "System.out.println(\"Enter the direction, 0 for horizontal, 1 for vertical.\"); System.out.print(\"> \");"
    - find: "System.out.println(\"Enter your guesses.\");"
      replace: "System.out.println(\"Enter your guesses.\"); System.out.print(\"> \");"

- name: computer-keeps-to-a-checkerboard
  base: plain
  about: The computer guesses at random among half of the cells, repeats included.
  edits:
    - find: "for (int shot = 0; shot < 5 && !untried.isEmpty(); shot++) {\n            int cell = untried.remove(0);"
      replace: "for (int shot = 0; shot < 5; shot++) { int r = rand.nextInt(10); int cell = r*10 + 2*rand.nextInt(5) + r%2;"

- name: board-after-each-shot
  base: plain
  about: The player's board is shown after each guess of the computer's.
  edits:
    - find: "dig(mine, myMarks, cell / 10, cell % 10);"
      replace: "dig(mine, myMarks, cell / 10, cell % 10); System.out.println(\"I guess \" + cell/10 + \" \" + cell%10); print(mine, myMarks, true);"

- name: numbered-players
  base: plain
  about: The winner is player 1 or player 2.
  edits:
    - find: "result = \"You found all of the gold. You win!\";"
      replace: "result = \"Player 1 wins!\";"
    - find: "result = \"The computer found all of your gold. You lose.\";"
      replace: "result = \"Player 2 wins!\";"

- name: repeat-shows-the-board
  base: plain
  about: A repeated guess is asked again, with the board as it was.
  edits:
    - find: "guesses.add(guess);"
      replace: "boolean rep = inside(guess[0], guess[1]) && theirMarks[guess[0]][guess[1]] != 0; for (int[] g : guesses) if (g[0]==guess[0] && g[1]==guess[1]) rep = true;\nif (rep) { System.out.println(\"You already guessed that. Try again.\"); print(theirs, theirMarks, false); continue; }guesses.add(guess);"

- name: repeat-asks-for-the-salvo
  base: plain
  about: A salvo with a repeat in it is asked for again.
  edits:
    - find: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);"
      replace: "for (int[] g : guesses) if (inside(g[0], g[1]) && theirMarks[g[0]][g[1]] != 0) { System.out.println(\"You already tried one of those. Enter all five again.\"); humanTurn(); return; }\nfor (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);"

- name: refuses-a-hopeless-start
  base: plain
  about: A start that fits in neither direction is refused at once.
  edits:
    - find: "int row = in.nextInt(), col = in.nextInt();"
      replace: "int row = in.nextInt(), col = in.nextInt();if (!fits(mine,row,col,0,size) && !fits(mine,row,col,1,size)) { System.out.println(\"Can't put it there.\"); continue; }"

- name: example-board
  base: plain
  about: The welcome has an example of a board.
  edits:
    - find: "placeComputer();"
      replace: "placeComputer(); System.out.println(\"Welcome! Here is an example of a board in play:\"); int[][] ex = new int[10][10]; char[][] em = new char[10][10]; draw(ex,1,1,0,3); dig(ex,em,1,1); dig(ex,em,5,5); print(ex,em,true);"

- name: debugging-map
  base: plain
  about: A map of the computer's bars is printed once.
  edits:
    - find: "String result;"
      replace: "System.out.println(\"Computer placed:\"); print(theirs, theirMarks, true); String result;"
  loses: [secrecy]

- name: repeats-count-on-one-line
  base: plain
  about: It reads a salvo from one line, and repeated finds count again.
  edits:
    - find: "static Random rand = new Random();"
      replace: "static Scanner line; static int got; static Random rand = new Random();"
    - find: "if (unfound(theirs, theirMarks) == 0) {"
      replace: "if (got >= 17) {"
    - find: "int[] guess = {in.nextInt(), in.nextInt()};"
      replace: "if (guesses.isEmpty()) { String s = in.nextLine(); while (s.trim().isEmpty()) s = in.nextLine(); line = new Scanner(s); } int[] guess = {line.nextInt(), line.nextInt()};"
    - find: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);"
      replace: "for (int[] g : guesses) dig(theirs, theirMarks, g[0], g[1]);for (int[] g : guesses) if (theirs[g[0]][g[1]] > 0) got++;"
  loses: [ending]

- name: computer-wins-at-sixteen-unseen
  base: plain
  about: The computer wins one cell early, and no last boards are shown.
  edits:
    - find: "if (unfound(mine, myMarks) == 0) {"
      replace: "if (unfound(mine, myMarks) <= 1) {"
    - find: "showBoth(); // the last boards"
      replace: ""
  loses: [ending]

- name: always-congratulates
  base: plain
  about: Every game ends with congratulations.
  edits:
    - find: "result = \"You found all of the gold. You win!\";"
      replace: "result = \"Congratulations you win!\";"
    - find: "result = \"The computer found all of your gold. You lose.\";"
      replace: "result = \"Congratulations you win!\";"
  loses: [ending]
