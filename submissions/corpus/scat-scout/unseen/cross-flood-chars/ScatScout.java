import java.util.Random;
import java.util.Scanner;
import java.util.Stack;

// I could not find the starter file so I did it with chars.
public class ScatScout {

    static char[][] answer = new char[12][12];   // extra ring around the outside
    static char[][] screen = new char[12][12];

    public static void main(String[] args) {
        Random picker = new Random();
        if (args.length == 1)
            picker = new Random(Integer.valueOf(args[0]));

        for (int y = 1; y <= 10; y++)
            for (int x = 1; x <= 10; x++) {
                screen[y][x] = '.';
                answer[y][x] = picker.nextInt(100) < 12 ? '*' : '0';
            }
        for (int y = 1; y <= 10; y++)
            for (int x = 1; x <= 10; x++)
                for (int v = y - 1; v <= y + 1; v++)
                    for (int h = x - 1; h <= x + 1; h++)
                        if (answer[y][x] != '*' && answer[v][h] == '*')
                            answer[y][x]++;

        String[] intro = {
            "The object is to locate all of the animal droppings (scat)",
            "in the yard without stepping in any of it.", "",
            "You are able to step anywhere in the yard, and when you do, you",
            "can smell how much scat is around you but you can't be sure where",
            "it is.", "",
            "You indicate where you want to step by entering a row and column number.",
            "If you didn't step in any, that cell will be filled with a",
            "number indicating how many neighboring cells have scat in them.",
            "Also, if no neighboring cells have any scat, then all adjoining",
            "cells that are empty, and their immediate neighbors will display",
            "the count of neighboring cells that have scat.", "", "Try it!" };
        for (int i = 0; i < intro.length; i++)
            System.out.println(intro[i]);

        Scanner console = new Scanner(System.in);
        char under = ' ';
        while (under != '*' && !finished()) {
            output(screen);
            System.out.print("Enter two integers (row and column):");
            int y = console.nextInt() + 1;
            int x = console.nextInt() + 1;
            under = answer[y][x];
            if (screen[y][x] == '.')
                spread(y, x);
        }
        if (under == '*')
            System.out.println("Eeewww! You stepped in it!");
        else
            System.out.println("Well done!");
        output(answer);
    }

    static void spread(int y, int x) {
        Stack<int[]> pile = new Stack<int[]>();
        pile.push(new int[] {y, x});
        screen[y][x] = answer[y][x];
        while (!pile.empty()) {
            int[] top = pile.pop();
            if (answer[top[0]][top[1]] != '0')
                continue;
            for (int v = top[0] - 1; v <= top[0] + 1; v++)
                for (int h = top[1] - 1; h <= top[1] + 1; h++) {
                    if (screen[v][h] != '.')
                        continue;
                    // numbers just get shown, zeros up/down/left/right keep going
                    if (answer[v][h] != '0') {
                        screen[v][h] = answer[v][h];
                    } else if (v == top[0] || h == top[1]) {
                        screen[v][h] = '0';
                        pile.push(new int[] {v, h});
                    }
                }
        }
    }

    static boolean finished() {
        String s = "", a = "";
        for (int y = 1; y <= 10; y++) {
            s += new String(screen[y], 1, 10);
            a += new String(answer[y], 1, 10);
        }
        return s.replace('.', '*').equals(a);
    }

    static void output(char[][] which) {
        System.out.println("  0123456789");
        for (int y = 1; y <= 10; y++)
            System.out.println((y - 1) + " " + new String(which[y], 1, 10) + " " + (y - 1));
        System.out.println("  0123456789");
    }
}
