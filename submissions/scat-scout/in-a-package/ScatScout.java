// Sample. Verdict: full marks.
// It has a package line, and its main class is not called ScatScout.
package cs1.program2;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;

class YardGame {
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

    public static void main(String[] args) throws IOException {
        Yard yard = new Yard(args.length == 1 ? new Random(Integer.parseInt(args[0])) : new Random());
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(String.join("\n", INTRO));

        while (!yard.isOver()) {
            yard.print();
            System.out.print("Enter two integers (row and column):");
            String line = reader.readLine();
            if (line == null) {
                return;
            }
            String[] words = line.trim().split("\\s+");
            yard.step(Integer.parseInt(words[0]) + 1, Integer.parseInt(words[1]) + 1);
        }
        System.out.println(yard.isLost() ? "Eeewww! You stepped in it!" : "Well done!");
        yard.print();
    }
}

/** Rows and columns run from 1 to 10, inside a border that saves checking for edges. */
class Yard {
    private static final boolean SCAT = true;
    private static final boolean CLEAR = false;

    private final boolean[][] board = new boolean[12][12];
    private final boolean[][] exposed = new boolean[12][12];
    private final int[][] counts = new int[12][12];
    private int clearLeft = 100;
    private boolean lost;

    Yard(Random random) {
        for (int y = 0; y < 12; y++) {
            for (int x = 0; x < 12; x++) {
                exposed[y][x] = y == 0 || y == 11 || x == 0 || x == 11;
                board[y][x] = !exposed[y][x] && random.nextDouble() < 0.12 ? SCAT : CLEAR;
                if (board[y][x] == SCAT) {
                    clearLeft--;
                    for (int n = 0; n < 9; n++) {
                        counts[y - 1 + n / 3][x - 1 + n % 3]++;
                    }
                }
            }
        }
    }

    boolean isLost() {
        return lost;
    }

    boolean isOver() {
        return lost || clearLeft == 0;
    }

    void step(int row, int column) {
        lost = board[row][column] == SCAT;
        Deque<int[]> pending = new ArrayDeque<>();
        pending.add(new int[] {row, column});
        while (!lost && !pending.isEmpty()) {
            int[] cell = pending.remove();
            int y = cell[0];
            int x = cell[1];
            if (exposed[y][x]) {
                continue;
            }
            exposed[y][x] = true;
            clearLeft--;
            if (counts[y][x] == 0) {
                for (int n = 0; n < 9; n++) {
                    pending.add(new int[] {y - 1 + n / 3, x - 1 + n % 3});
                }
            }
        }
    }

    void print() {
        System.out.println("  0123456789");
        for (int y = 1; y <= 10; y++) {
            char[] marks = new char[10];
            for (int x = 1; x <= 10; x++) {
                char truth = board[y][x] == SCAT ? '*' : Character.forDigit(counts[y][x], 10);
                marks[x - 1] = exposed[y][x] || isOver() ? truth : '.';
            }
            System.out.printf("%d %s %d%n", y - 1, new String(marks), y - 1);
        }
        System.out.println("  0123456789");
    }
}
