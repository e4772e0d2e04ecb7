import fc from "fast-check";
import { expect, test } from "vitest";
import { converse } from "../dialogue.js";
import { gridOf } from "../grid.js";
import { seededScatScout } from "./dialogue.js";
import { start, step, walk } from "./game.js";
import { HANDOUT } from "./variation.js";
import { clearIn, scatIn, yardFromLayout, yardFromSeed } from "./yard.js";

const yards = fc
  .record({
    rows: fc.integer({ min: 2, max: 12 }),
    columns: fc.integer({ min: 2, max: 12 }),
    scat: fc.array(fc.nat(), { maxLength: 25 }),
  })
  .map(({ rows, columns, scat }) =>
    yardFromLayout(gridOf(rows, columns), (cell) => scat.some((n) => n % (rows * columns) === cell)),
  )
  .filter((yard) => clearIn(yard).length > 0);
const safeSteps = yards.chain((yard) =>
  fc.tuple(fc.constant(yard), fc.array(fc.constantFrom(...clearIn(yard)), { minLength: 1 })),
);

// Stated with coordinates, so as to share nothing with the engine's neighbour table.
const touch = ({ grid: { columns } }, a, b) =>
  a !== b &&
  Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) <= 1 &&
  Math.abs((a % columns) - (b % columns)) <= 1;

test("each digit counts the scat that touches its cell", () => {
  fc.assert(
    fc.property(yards, (yard) => {
      for (const cell of clearIn(yard))
        expect(Number(yard.marks[cell])).toBe(scatIn(yard).filter((scat) => touch(yard, cell, scat)).length);
    }),
  );
});

test("a step exposes a connected region with zeros inside, numbers on its border and no scat", () => {
  fc.assert(
    fc.property(safeSteps, ([yard, [cell]]) => {
      const { view, status } = step(yard, start(yard), cell);
      const region = status === "won" ? clearIn(yard) : yard.grid.cells.filter((each) => view[each] !== ".");
      const reached = new Set([cell]);
      for (const from of reached)
        for (const to of region) if (yard.marks[from] === "0" && touch(yard, from, to)) reached.add(to);
      expect([...reached].sort()).toEqual(region.toSorted());
      for (const each of region) {
        const isOnBorder = yard.grid.cells.some(
          (other) => touch(yard, each, other) && !region.includes(other),
        );
        expect(view[each]).toMatch(isOnBorder ? /[1-8]/ : /0/);
      }
    }),
  );
});

test("a repeated step changes nothing, and the order of safe steps does not matter", () => {
  fc.assert(
    fc.property(safeSteps, ([yard, cells]) => {
      const state = walk(yard, cells);
      expect(walk(yard, [...cells, cells[0]])).toEqual(state);
      expect(walk(yard, cells.toReversed())).toEqual(state);
    }),
  );
});

test("every clear cell wins, scat loses, and either ending shows the whole yard", () => {
  fc.assert(
    fc.property(safeSteps, ([yard, cells]) => {
      expect(walk(yard, clearIn(yard))).toEqual({ view: yard.marks, status: "won" });
      const state = walk(yard, cells);
      for (const scat of state.status === "playing" ? scatIn(yard) : [])
        expect(step(yard, state, scat)).toEqual({ view: yard.marks, status: "lost" });
    }),
  );
});

test("the handout's seeds give the handout's yards", () => {
  const rows = (seed) => yardFromSeed(gridOf(10, 10), 10, seed).marks.match(/.{10}/g).join(" ");
  expect(rows(123)).toBe(
    "1*10011100 112111*100 012*111100 01*3201121 023*101*2* 01*3201243 012*1001** 001110013* 0000000011 0000000000",
  );
  expect(rows(4444)).toBe(
    "001**3*210 1234*32*10 1**3211110 123*100000 0011100000 1110000000 1*10000000 2211110000 *101*10000 1101110000",
  );
});

test("a flood crosses corners", () => {
  expect(walk(yardFromSeed(gridOf(10, 10), 10, 2), [26]).view.replaceAll(".", "")).toHaveLength(17);
});

test("bad input is explained and asked again", () => {
  const { turns, ended } = converse(seededScatScout(HANDOUT, 123), ["ten 3", "10 3", "1", "6"]);
  const again =
    "Type a row from 0 to 9, a space, and a column from 0 to 9.\nEnter two integers (row and column):";
  expect(turns.slice(1, 4)).toEqual([again, again, ""]);
  expect(turns[4]).toMatch(/^Eeewww! You stepped in it!\n {2}0123456789\n0 1\*10011100 0\n/);
  expect(ended).toBe(true);
});
