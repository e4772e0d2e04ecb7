import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { shuffled } from "../chance.js";
import { converse } from "../dialogue.js";
import { countFound, guess, unfound, viewOf } from "./board.js";
import { computerWith } from "./computer.js";
import { goldDigger } from "./dialogue.js";
import { layBar, randomFleet } from "./fleet.js";
import { HANDOUT } from "./variation.js";

/** What the handout's excerpt shows on the screen, echo included. It has lost its line breaks. */
const EXCERPT = `
The current board is: 0123456789 0.......... 1.......... 2.......... 3.......... 4.......... 5..........
6.......... 7.......... 8.......... 9.......... Enter row and col of upper left end for the 5 long gold
bar. 1 1 Enter the direction, 0 for horizontal, 1 for vertical. 1 The current board is: 0123456789
0.......... 1.5........ 2.5........ 3.5........ 4.5........ 5.5........ 6.......... 7..........
8.......... 9.......... Enter row and col of upper left end for the 4 long gold bar. 3 3 Enter the
direction, 0 for horizontal, 1 for vertical. 0 The current board is: 0123456789 0.......... 1.5........
2.5........ 3.5.4444... 4.5........ 5.5........ 6.......... 7.......... 8.......... 9.......... Enter row
and col of upper left end for the 3 long gold bar. 5 5 Enter the direction, 0 for horizontal, 1 for
vertical. 1 The current board is: 0123456789 0.......... 1.5........ 2.5........ 3.5.4444... 4.5........
5.5...3.... 6.....3.... 7.....3.... 8.......... 9.......... Enter row and col of upper left end for the 3
long gold bar. 8 2 Enter the direction, 0 for horizontal, 1 for vertical. 1 Can't put it there. The
current board is: 0123456789 0.......... 1.5........ 2.5........ 3.5.4444... 4.5........ 5.5...3....
6.....3.... 7.....3.... 8.......... 9.......... Enter row and col of upper left end for the 3 long gold
bar. 8 2 Enter the direction, 0 for horizontal, 1 for vertical. 0 The current board is: 0123456789
0.......... 1.5........ 2.5........ 3.5.4444... 4.5........ 5.5...3.... 6.....3.... 7.....3....
8..333..... 9.......... Enter row and col of upper left end for the 2 long gold bar. 1 5 Enter the
direction, 0 for horizontal, 1 for vertical. 1 Your final board is: 0123456789 0.......... 1.5...2....
2.5...2.... 3.5.4444... 4.5........ 5.5...3.... 6.....3.... 7.....3.... 8..333..... 9..........
numberExposed = 0 numberExposed = 0 Player board is now: 0123456789 0.......... 1.5...2.... 2.5...2....
3.5.4444... 4.5........ 5.5...3.... 6.....3.... 7.....3.... 8..333..... 9.......... Computer board is now:
0123456789 0.......... 1.......... 2.......... 3.......... 4.......... 5.......... 6.......... 7..........
8.......... 9.......... Enter your guesses. 1 1 2 2 3 3 4 4 5 5 numberExposed = 1 numberExposed = 1 Player
board is now: 0123456789 0.+........ 1+5...2.... 2.5...2.... 3.5.4444... 4.5.....+.. 5.5...3....
6.....3.... 7....+3.... 8..3$3..... 9.......... Computer board is now: 0123456789 0.......... 1.+........
2..+....... 3...$...... 4....+..... 5.....+.... 6.......... 7.......... 8.......... 9.......... Enter your
guesses. 2 3 3 2 3 4 4 3 8 5 numberExposed = 2 numberExposed = 2 Player board is now: 0123456789
0.+........ 1+5...2.... 2.$...2.... 3+5.4444... 4.5.....+.. 5.5...3..+. 6.....3.+.. 7....+3....
8..3$3..... 9....+..... Computer board is now: 0123456789 0.......... 1.+........ 2..++...... 3..+$+.....
4...$+..... 5.....+.... 6.......... 7.......... 8.....+.... 9.......... Enter your guesses.`;

const seededComputer = (variation, seed) => computerWith(variation, seedrandom(String(seed)));
const seededGoldDigger = (variation, seed) => goldDigger(variation, seededComputer(variation, seed));
const CELLS = Array.from({ length: 100 }, (_, cell) => cell);
const fleets = fc.nat().map((seed) => randomFleet(HANDOUT, HANDOUT.bars, seedrandom(String(seed))));
const PLACING = ["1 1", "1", "3 3", "0", "5 5", "1", "8 2", "1", "8 2", "0", "1 5", "1"];

test("with a scripted opponent, it prints the handout's excerpt word for word", () => {
  const salvos = [
    [1, 10, 47, 74, 83],
    [21, 30, 58, 67, 94],
  ];
  const fleet = [
    [33, 43, 53],
    [90, 91, 92, 93, 94],
    [0, 1, 2, 3],
    [7, 8, 9],
    [69, 79],
  ];
  const input = [...PLACING, "1 1 2 2 3 3 4 4 5 5", "2 3 3 2 3 4 4 3 8 5"];
  const { turns } = converse(goldDigger(HANDOUT, { fleet, salvo: () => salvos.shift() }), input);
  const shown = turns.map((turn, n) => `${turn}${input[n] ?? ""}\n`).join("");
  expect(shown.trim().split(/\s+/)).toEqual(EXCERPT.trim().split(/\s+/));
});

test("a bar is taken exactly when it lies on the board and on no other", () => {
  const coordinate = fc.integer({ min: -2, max: 11 });
  fc.assert(
    fc.property(
      fleets,
      fc.integer({ min: 2, max: 5 }),
      coordinate,
      coordinate,
      fc.boolean(),
      (fleet, length, row, column, vertical) => {
        const places = Array.from({ length }, (_, n) => (vertical ? [row + n, column] : [row, column + n]));
        const cells = places.map(([r, c]) => 10 * r + c);
        const isLegal =
          places.flat().every((n) => n >= 0 && n <= 9) && !cells.some((cell) => fleet.flat().includes(cell));
        expect(layBar(HANDOUT, fleet, length, { row, column, vertical })).toEqual(
          isLegal ? cells : undefined,
        );
      },
    ),
    { numRuns: 300 },
  );
});

test("the opponent sees only guessed cells, and a length only on a whole bar", () => {
  fc.assert(
    fc.property(fleets, fc.subarray(CELLS), (fleet, guessed) => {
      expect(new Set(fleet.flat()).size).toBe(17);
      const side = guess({ fleet, guessed: new Set() }, [...guessed, ...guessed]);
      const view = viewOf(HANDOUT, side, "opponent");
      for (const cell of CELLS) {
        const bar = fleet.find((each) => each.includes(cell));
        const whole = bar?.every((each) => guessed.includes(each));
        expect(view[cell]).toBe(
          !guessed.includes(cell) ? "." : !bar ? "+" : whole ? String(bar.length) : "$",
        );
      }
      expect(unfound(side).length + countFound(side)).toBe(17);
    }),
  );
});

test("over 1,000 seeds the computer needs at most 60% of the salvos that random guessing needs", () => {
  let [own, random] = [0, 0];
  for (let seed = 0; seed < 1000; seed++) {
    const chance = seedrandom(`human ${seed}`);
    const computer = seededComputer(HANDOUT, seed);
    let side = { fleet: randomFleet(HANDOUT, HANDOUT.bars, chance), guessed: new Set() };
    for (; unfound(side).length > 0; own++)
      side = guess(side, computer.salvo(viewOf(HANDOUT, side, "opponent")));
    random += Math.ceil(
      (shuffled(chance, CELLS).findLastIndex((cell) => side.fleet.flat().includes(cell)) + 1) / 5,
    );
  }
  expect(own / random).toBeLessThanOrEqual(0.6);
});

test("the game ends at once when the player finds the last cell", () => {
  const gold = seededComputer(HANDOUT, 5).fleet.flat();
  const guesses = [...gold, ...gold.slice(0, 3)].map((cell) => `${Math.floor(cell / 10)} ${cell % 10}`);
  const { turns, ended } = converse(seededGoldDigger(HANDOUT, 5), [...PLACING, ...guesses]);
  expect(ended).toBe(true);
  expect(turns.at(-1)).toMatch(/^numberExposed = 17\n[\s\S]*You win!\n$/);
  expect(turns.at(-1).split("Computer board")[0].match(/[+$]/g)).toHaveLength(15);
});

test("bad input is explained and asked again", () => {
  const { turns } = converse(seededGoldDigger(HANDOUT, 1), [
    "here",
    "1 1",
    "2",
    ...PLACING.slice(1),
    "1 1 2 12 3 3",
  ]);
  expect(turns[1]).toMatch(/^Type two whole numbers[\s\S]*5 long gold bar.\n$/);
  expect(turns[3]).toBe("Type 0 or 1.\nEnter the direction, 0 for horizontal, 1 for vertical.\n");
  expect(turns.at(-1)).toMatch(/Go on from guess 2 of 5/);
});
