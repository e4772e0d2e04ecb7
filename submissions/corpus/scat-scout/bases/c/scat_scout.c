/* Scat Scout with stdio. It never flushes: a terminal does that for it. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int scat[10][10], seen[10][10], left = 100;

static int inside(int r, int c) { return r >= 0 && r < 10 && c >= 0 && c < 10; }

static int count(int r, int c) {
    int n = 0;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            if (inside(i, j)) n += scat[i][j];
    return n;
}

static void expose(int r, int c) {
    if (!inside(r, c) || seen[r][c] || scat[r][c]) return;
    seen[r][c] = 1;
    left--;
    if (count(r, c) == 0)
        for (int k = 0; k < 9; k++) expose(r + k / 3 - 1, c + k % 3 - 1);
}

static void show(int all) {
    puts("  0123456789");
    for (int r = 0; r < 10; r++) {
        printf("%d ", r);
        for (int c = 0; c < 10; c++)
            putchar(!all && !seen[r][c] ? '.' : scat[r][c] ? '*' : '0' + count(r, c));
        printf(" %d\n", r);
    }
    puts("  0123456789");
}

int main(int argc, char **argv) {
    int row, col;
    srand(argc > 1 ? (unsigned)atoi(argv[1]) : (unsigned)time(NULL));
    while (left > 86) {
        int cell = rand() % 100;
        if (!scat[cell / 10][cell % 10]) left--;
        scat[cell / 10][cell % 10] = 1;
    }
    puts("The object is to locate all of the animal droppings (scat)");
    puts("in the yard without stepping in any of it.");
    puts("You are able to step anywhere in the yard, and when you do, you");
    puts("can smell how much scat is around you but you can't be sure where");
    puts("it is.");
    puts("You indicate where you want to step by entering a row and column number.");
    puts("If you didn't step in any, that cell will be filled with a");
    puts("number indicating how many neighboring cells have scat in them.");
    puts("Also, if no neighboring cells have any scat, then all adjoining");
    puts("cells that are empty, and their immediate neighbors will display");
    puts("the count of neighboring cells that have scat.");
    puts("Try it!");
    for (;;) {
        show(0);
        printf("Enter two integers (row and column):");
        if (scanf("%d %d", &row, &col) != 2) return 1;
        if (!inside(row, col)) continue;
        if (scat[row][col]) {
            puts("Eeewww! You stepped in it!");
            break;
        }
        expose(row, col);
        if (left == 0) {
            puts("Well done!");
            break;
        }
    }
    show(1);
    return 0;
}
