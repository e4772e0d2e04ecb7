// Scat Scout with two grids of characters: the truth, and what the player sees.
#include <iostream>
#include <random>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

static bool inside(int r, int c) { return r >= 0 && r < 10 && c >= 0 && c < 10; }

static Grid makeYard(unsigned seed) {
    std::mt19937 engine(seed);
    Grid yard(10, std::string(10, '0'));
    for (auto &line : yard)
        for (char &cell : line)
            if (engine() % 6 == 0) cell = '*';
    for (int r = 0; r < 10; ++r)
        for (int c = 0; c < 10; ++c)
            for (int i : {r - 1, r, r + 1})
                for (int j : {c - 1, c, c + 1})
                    if (yard[r][c] != '*' && inside(i, j) && yard[i][j] == '*') ++yard[r][c];
    return yard;
}

static void expose(const Grid &yard, Grid &view, int r, int c) {
    if (!inside(r, c) || view[r][c] != '.') return;
    view[r][c] = yard[r][c];
    if (yard[r][c] != '0') return;
    for (int dr : {-1, 0, 1})
        for (int dc : {-1, 0, 1}) expose(yard, view, r + dr, c + dc);
}

static bool cleared(const Grid &yard, const Grid &view) {
    for (int n = 0; n < 100; ++n)
        if (view[n / 10][n % 10] == '.' && yard[n / 10][n % 10] != '*') return false;
    return true;
}

static void show(const Grid &grid) {
    std::cout << "  0123456789\n";
    for (int r = 0; r < 10; ++r) std::cout << r << ' ' << grid[r] << ' ' << r << '\n';
    std::cout << "  0123456789" << std::endl;
}

int main(int argc, char *argv[]) {
    const Grid yard = makeYard(argc > 1 ? std::stoi(argv[1]) : std::random_device{}());
    Grid view(10, std::string(10, '.'));
    std::cout << "The object is to locate all of the animal droppings (scat)\n";
    std::cout << "in the yard without stepping in any of it.\n";
    std::cout << "You are able to step anywhere in the yard, and when you do, you\n";
    std::cout << "can smell how much scat is around you but you can't be sure where\n";
    std::cout << "it is.\n";
    std::cout << "You indicate where you want to step by entering a row and column number.\n";
    std::cout << "If you didn't step in any, that cell will be filled with a\n";
    std::cout << "number indicating how many neighboring cells have scat in them.\n";
    std::cout << "Also, if no neighboring cells have any scat, then all adjoining\n";
    std::cout << "cells that are empty, and their immediate neighbors will display\n";
    std::cout << "the count of neighboring cells that have scat.\n";
    std::cout << "Try it!\n";
    bool lost = false;
    do {
        show(view);
        std::cout << "Enter two integers (row and column):";
        int row, col;
        if (!(std::cin >> row >> col)) return 0;
        lost = yard.at(row).at(col) == '*';
        expose(yard, view, row, col);
    } while (!lost && !cleared(yard, view));
    std::cout << (lost ? "Eeewww! You stepped in it!" : "Well done!") << '\n';
    show(yard);
}
