"""Scat Scout with sets of cells."""
import random
import sys

INTRO = """\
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
Try it!"""
CELLS = [(r, c) for r in range(10) for c in range(10)]


def neighbours(cell):
    r, c = cell
    near = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    return [(i, j) for i, j in near if 0 <= i < 10 and 0 <= j < 10]


def count(cell, scat):
    return sum(other in scat for other in neighbours(cell))


def show(scat, seen):
    print("  0123456789")
    for r in range(10):
        row = [(r, c) for c in range(10)]
        text = ["." if x not in seen else "*" if x in scat else str(count(x, scat)) for x in row]
        print(r, "".join(text), r)
    print("  0123456789")


def main():
    if len(sys.argv) > 1:
        random.seed(sys.argv[1])
    scat = set(random.sample(CELLS, 13))
    seen = set()
    print(INTRO)
    while len(seen) + len(scat) < 100:
        show(scat, seen)
        row, col = map(int, input("Enter two integers (row and column):").split())
        if (row, col) not in CELLS:
            continue
        if (row, col) in scat:
            print("Eeewww! You stepped in it!")
            break
        todo = [(row, col)]
        while todo:
            cell = todo.pop()
            if cell not in seen and cell not in scat:
                seen.add(cell)
                if count(cell, scat) == 0:
                    todo.extend(neighbours(cell))
    else:
        print("Well done!")
    show(scat, set(CELLS))


if __name__ == "__main__":
    main()
