import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { choicesIn, fill, linesIn, shortened, varied, withRunsDropped } from "./recipes.js";
import { cluesIn, Steering } from "./steering.js";

const NOTHING = { numbers: [], words: [] };
const steeringFor = (seed, bearings = {}) =>
  new Steering(seedrandom.alea(String(seed)), {
    constants: NOTHING,
    commands: [],
    printed: NOTHING,
    draws: [],
    ...bearings,
  });
const samples = (recipe, bearings) =>
  Array.from({ length: 200 }, (_, seed) => linesIn(fill(recipe, steeringFor(seed, bearings))).join(" "));

const RECIPE = [
  "start",
  { int: [-9, 9] },
  { decimal: [0, 4.9], places: 1 },
  { oneOf: ["quit", ["add", { word: [1, 1] }]] },
  { repeat: [1, 4], counted: true, of: { line: [{ word: [2, 5] }, { int: [10, 99] }] } },
];
const ALLOWED = /^start\n(0|-?[1-9])\n[0-4]\.\d\n(quit|add\n[a-z])\n[1-4](\n[a-z]{2,5} [1-9]\d)+$/;

function expectAllowed(filled) {
  const lines = linesIn(filled);
  expect(lines.join("\n")).toMatch(ALLOWED);
  const rounds = lines.filter((line) => line.includes(" "));
  expect(lines.at(-1 - rounds.length)).toBe(String(rounds.length));
}

test("whatever steers it, no game leaves its recipe, however it is varied or shortened", () => {
  const clues = fc.record({
    numbers: fc.array(fc.oneof(fc.integer({ min: -120, max: 120 }), fc.double())),
    words: fc.array(fc.string({ unit: fc.constantFrom(..."abé5 Z") })),
  });
  const range = fc.constantFrom(0, 6, 2 ** 31);
  const draws = fc.array(fc.record({ range, value: fc.nat(5) }));
  fc.assert(
    fc.property(
      fc.nat(),
      fc.record({ constants: clues, commands: clues.map(({ words }) => words), printed: clues, draws }),
      (seed, bearings) => {
        const steering = steeringFor(seed, bearings);
        let filled = fill(RECIPE, steering);
        for (let n = 0; n < 10; n++) {
          expectAllowed(filled);
          filled = varied(filled, steering.pick(choicesIn(filled)), steering);
        }
        shortened(filled).forEach(expectAllowed);
        for (const draw of bearings.draws) expect(steering.redrawn(draw)).toSatisfy((x) => x > 0 && x < 1);
      },
    ),
  );
});

test.each([
  ["a constant and its neighbours", { int: [0, 1e6] }, { constants: cluesIn("60") }, ["59", "60", "61"]],
  ["the cents around a constant", { decimal: [0, 1e4] }, { constants: cluesIn("75.5") }, ["75.50", "75.51"]],
  ["a printed number", { int: [0, 1e6] }, { printed: cluesIn("Balance: 7350") }, ["7350"]],
  ["the ends of the range", { int: [-1e6, 1e6] }, {}, ["-1000000", "1000000"]],
  ["a secret", { int: [1, 1000] }, { draws: [{ range: 1000, value: 416 }] }, ["417"]],
  ["a secret made of a fraction", { int: [1, 1000] }, { draws: [{ range: 0, value: 0.4165 }] }, ["417"]],
  ["a secret made of a remainder", { int: [1, 1000] }, { draws: [{ range: 2 ** 31, value: 9416 }] }, ["417"]],
  ["a word of the solution's", { word: [3, 9] }, { commands: ["quit"] }, ["quit"]],
  ["a word letter by letter", Array(3).fill({ word: [1, 1] }), { printed: cluesIn("fox") }, ["f o x"]],
])("steering comes upon %s", (_, recipe, bearings, wanted) => {
  expect(samples(recipe, bearings)).toEqual(expect.arrayContaining(wanted));
});

test("long runs are dropped before short ones, and late ones before early", () => {
  const lists = withRunsDropped([..."abcd"]).map((list) => list.join(""));
  expect(lists).toEqual(["ab", "cd", "abc", "abd", "acd", "bcd"]);
});
