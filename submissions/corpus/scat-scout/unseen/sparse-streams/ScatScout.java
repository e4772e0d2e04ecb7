import static java.lang.System.out;
import static java.util.stream.Collectors.joining;
import static java.util.stream.IntStream.range;

import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.function.Function;
import java.util.stream.Stream;

public final class ScatScout {
    public static final boolean SCAT = true;
    public static final boolean CLEAR = false;
    static final int N = 10;
    static final boolean[][] board = new boolean[N][N];
    static final boolean[][] exposed = new boolean[N][N];
    static final int[][] counts = new int[N][N];
    static Random dice = new Random();

    record Spot(int r, int c) {
        boolean inYard() { return r >= 0 && c >= 0 && r < N && c < N; }
        boolean dirty() { return board[r][c] == SCAT; }
        boolean seen() { return exposed[r][c]; }
        String face() { return dirty() ? "*" : String.valueOf(counts[r][c]); }
        Stream<Spot> near() {
            return range(0, 9).filter(i -> i != 4)
                    .mapToObj(i -> new Spot(r + i / 3 - 1, c + i % 3 - 1)).filter(Spot::inYard);
        }
    }

    static Stream<Spot> yard() { return range(0, N * N).mapToObj(i -> new Spot(i / N, i % N)); }

    static void expose(Spot s) {
        if (s.seen()) return;
        exposed[s.r()][s.c()] = true;
        if (counts[s.r()][s.c()] == 0) s.near().forEach(ScatScout::expose);
    }

    static void draw(Function<Spot, String> pen) {
        String ruler = range(0, N).mapToObj(Integer::toString).collect(joining("", "  ", ""));
        out.println(ruler);
        range(0, N).forEach(r -> out.println(
                yard().filter(s -> s.r() == r).map(pen).collect(joining("", r + " ", " " + r))));
        out.println(ruler);
    }

    public static void main(String[] argv) {
        if (argv.length == 1) dice = new Random(Integer.parseInt(argv[0]));
        // the assignment suggests not much scat
        dice.ints(0, N * N).distinct().limit(4).forEach(i -> board[i / N][i % N] = SCAT);
        yard().forEach(s -> counts[s.r()][s.c()] = (int) s.near().filter(Spot::dirty).count());
        List.of("The object is to locate all of the animal droppings (scat)",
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
                "Try it!").forEach(out::println);
        try (Scanner in = new Scanner(System.in)) {
            boolean yuck = false;
            do {
                draw(s -> s.seen() ? s.face() : ".");
                out.print("Enter two integers (row and column):");
                if (!in.hasNextInt()) return;
                Spot step = new Spot(in.nextInt(), in.nextInt());
                if (!step.inYard()) out.println("That is the neighbor's yard.");
                else if (step.dirty()) yuck = true;
                else expose(step);
            } while (!yuck && yard().anyMatch(s -> !s.dirty() && !s.seen()));
            out.println(yuck ? "Eeewww! You stepped in it!" : "Well done!");
            draw(Spot::face);
        }
    }
}
