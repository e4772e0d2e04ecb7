import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Places its scat after the first move, which is always safe. Reads bytes; buffers its output. */
public final class ScatScout {
    private static final boolean SCAT = true;
    private static final boolean CLEAR = !SCAT;
    private static final String RULER = "  0123456789";
    private static final String[] INTRO = {
        "The object is to locate all of the animal droppings (scat)",
        "in the yard without stepping in any of it.",
        "You are able to step anywhere in the yard, and when you do, you",
        "can smell how much scat is around you but you can't be sure where",
        "it is.",
        "You indicate where you want to step by entering a row and column number.",
        "If you didn't step in any, that cell will be filled with a",
        "number indicating how many neighboring cells have scat in them.",
        "Also, if no neighboring cells have any scat, then all adjoining",
        "cells that are empty, and their immediate neighbors will display",
        "the count of neighboring cells that have scat.",
        "Try it!",
    };

    private static boolean[][] board = new boolean[10][10];
    private static boolean[][] exposed = new boolean[10][10];
    private static int[][] counts = new int[10][10];
    private static boolean placed;
    private static final Random RANDOM = new Random();
    private static final PrintWriter OUT =
            new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));

    private static IntStream around(int cell) {
        return IntStream.range(0, 100).filter(other -> other != cell
                && Math.abs(other / 10 - cell / 10) <= 1 && Math.abs(other % 10 - cell % 10) <= 1);
    }

    private static boolean isScat(int cell) {
        return board[cell / 10][cell % 10] != CLEAR;
    }

    private static boolean isOpen(int cell) {
        return exposed[cell / 10][cell % 10];
    }

    private static void place(int first) {
        RANDOM.ints(0, 100).filter(cell -> cell != first).distinct().limit(12)
                .forEach(cell -> board[cell / 10][cell % 10] = SCAT);
        for (int cell = 0; cell < 100; cell++) {
            counts[cell / 10][cell % 10] = (int) around(cell).filter(ScatScout::isScat).count();
        }
        placed = true;
    }

    private static void expose(int cell) {
        if (isOpen(cell) || isScat(cell)) return;
        exposed[cell / 10][cell % 10] = true;
        if (counts[cell / 10][cell % 10] == 0) around(cell).forEach(ScatScout::expose);
    }

    private static void show(boolean all) {
        OUT.println(RULER);
        for (int r = 0; r < 10; r++) {
            OUT.println(IntStream.range(r * 10, r * 10 + 10)
                    .mapToObj(n -> !all && !isOpen(n) ? "." : isScat(n) ? "*" : "" + counts[n / 10][n % 10])
                    .collect(Collectors.joining("", r + " ", " " + r)));
        }
        OUT.println(RULER);
    }

    private static int digit() throws IOException {
        for (int b = System.in.read(); b >= 0; b = System.in.read()) {
            if (b >= '0' && b <= '9') return b - '0';
        }
        System.exit(2);
        return -1;
    }

    private static String play() throws IOException {
        do {
            show(false);
            OUT.print("Enter two integers (row and column):");
            OUT.flush();
            int move = digit() * 10 + digit();
            if (!placed) place(move);
            if (isScat(move)) return "Eeewww! You stepped in it!";
            expose(move);
        } while (!IntStream.range(0, 100).allMatch(n -> isScat(n) || isOpen(n)));
        return "Well done!";
    }

    public static void main(String... args) throws IOException {
        if (args.length > 0) RANDOM.setSeed(Integer.parseInt(args[0]));
        for (String line : INTRO) OUT.println(line);
        OUT.println(play());
        show(true);
        OUT.close();
    }
}
