"""Gold Digger with dictionaries. The computer works through a shuffled list of cells."""
import random
import sys

SIZES = (5, 4, 3, 3, 2)
CELLS = [(r, c) for r in range(10) for c in range(10)]


def numbers():
    while True:
        yield from map(int, input().split())


def place(gold, row, col, vertical, size):
    bar = [(row + i, col) if vertical else (row, col + i) for i in range(size)]
    if any(cell not in CELLS or cell in gold for cell in bar):
        return False
    gold.update(dict.fromkeys(bar, str(size)))
    return True


def show(title, gold, dug, own):
    def symbol(cell):
        if cell in dug:
            return "$" if cell in gold else "+"
        return gold.get(cell, ".") if own else "."

    print(title)
    print(" 0123456789")
    for r in range(10):
        print(r, *(symbol((r, c)) for c in range(10)), sep="")


def main():
    rng = random.Random(sys.argv[1] if len(sys.argv) > 1 else None)
    read = numbers().__next__
    mine, theirs, my_digs, their_digs = {}, {}, set(), set()
    plan = rng.sample(CELLS, 100)
    for size in SIZES:
        while not place(theirs, *rng.choice(CELLS), rng.random() < 0.5, size):
            pass
    for size in SIZES:
        while True:
            show("The current board is:", mine, (), True)
            print(f"Enter row and col of upper left end for the {size} long gold bar.")
            row, col = read(), read()
            print("Enter the direction, 0 for horizontal, 1 for vertical.")
            if place(mine, row, col, read() == 1, size):
                break
            print("Can't put it there.")
    show("Your final board is:", mine, (), True)
    while True:
        won, lost = len(my_digs & set(theirs)), len(their_digs & set(mine))
        print("numberExposed =", won)
        print("numberExposed =", lost)
        show("Player board is now:", mine, their_digs, True)
        show("Computer board is now:", theirs, my_digs, False)
        if max(won, lost) >= 17:
            print("You win!" if won >= lost else "I win!")
            return
        print("Enter your guesses.")
        my_digs.update([(read(), read()) for _ in range(5)])
        if not my_digs.issuperset(theirs):
            their_digs.update(plan[:5])
            del plan[:5]


main()
