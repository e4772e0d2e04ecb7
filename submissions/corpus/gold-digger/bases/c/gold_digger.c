/* Gold Digger with stdio. The computer strides over the board from a seeded start. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct side {
    int gold[100], dug[100], found;
};

static struct side human, computer;

static int number(void) {
    int n;
    if (scanf("%d", &n) != 1) exit(1);
    return n;
}

static int place(struct side *s, int r, int c, int down, int size) {
    int step = down ? 10 : 1;
    if (r < 0 || r > 9 || c < 0 || c > 9 || (down ? r : c) + size > 10) return 0;
    for (int i = 0; i < size; i++)
        if (s->gold[r * 10 + c + i * step]) return 0;
    for (int i = 0; i < size; i++) s->gold[r * 10 + c + i * step] = size;
    return 1;
}

static void dig(struct side *s, int at) {
    if (at < 0 || at > 99 || s->dug[at]) return;
    s->dug[at] = 1;
    if (s->gold[at]) s->found++;
}

static void show(const char *title, const struct side *s) {
    printf("%s\n 0123456789\n", title);
    for (int at = 0; at < 100; at++) {
        if (at % 10 == 0) printf("%d", at / 10);
        if (s->dug[at]) putchar(s->gold[at] ? '$' : '+');
        else putchar(s == &human && s->gold[at] ? '0' + s->gold[at] : '.');
        if (at % 10 == 9) putchar('\n');
    }
}

int main(int argc, char **argv) {
    const int sizes[] = {5, 4, 3, 3, 2};
    srand(argc > 1 ? (unsigned)atoi(argv[1]) : (unsigned)time(NULL));
    int aim = rand() % 100;
    for (int b = 0; b < 5;) b += place(&computer, rand() % 10, rand() % 10, rand() % 2, sizes[b]);
    for (int b = 0; b < 5;) {
        show("The current board is:", &human);
        printf("Enter row and col of upper left end for the %d long gold bar.\n", sizes[b]);
        int r = number();
        int c = number();
        puts("Enter the direction, 0 for horizontal, 1 for vertical.");
        if (place(&human, r, c, number(), sizes[b])) b++;
        else puts("Can't put it there.");
    }
    show("Your final board is:", &human);
    for (;;) {
        printf("numberExposed = %d\nnumberExposed = %d\n", computer.found, human.found);
        show("Player board is now:", &human);
        show("Computer board is now:", &computer);
        if (computer.found >= 17 || human.found >= 17) break;
        puts("Enter your guesses.");
        for (int i = 0; i < 5; i++) {
            int row = number();
            dig(&computer, row * 10 + number());
        }
        for (int i = 0; i < 5 && computer.found < 17; i++) dig(&human, aim = (aim + 37) % 100);
    }
    puts(computer.found >= 17 ? "Game over: you win." : "Game over: the computer wins.");
    return 0;
}
