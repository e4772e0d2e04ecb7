import fc from "fast-check";
import { type Cell, type Grid, SIDES } from "../../../reference/grid.js";
import { clearIn, scatIn } from "../../../reference/scat-scout/yard.js";
import { interleave } from "../../model/lists.js";
import { known } from "../known.js";
import { differingCells } from "../marks.js";
import { type Aim, onFirst, type Plan, type Route } from "../planning.js";
import { pairsIn } from "./pairs.js";
import { isIsolated, type Region, type Terrain } from "./terrain.js";
import type { KnownYard, Yards } from "./yards.js";

interface StudiedYard extends KnownYard, Terrain {
  readonly scat: readonly Cell[];
  readonly clear: readonly Cell[];
}

/** A way of playing, drawn by chance. Its numbers are taken modulo whatever there is to choose from. */
export interface Wandering {
  readonly yard: number;
  readonly steps: readonly number[];
  readonly finish: "win" | "lose" | "lose at the last";
}

export const WANDERING: fc.Arbitrary<Wandering> = fc.record({
  yard: fc.nat(),
  steps: fc.array(fc.nat(), { minLength: 1, maxLength: 8 }),
  finish: fc.constantFrom("win", "lose", "lose", "lose at the last"),
});

/** So many wanderings are played even on a small quota. */
const AMONG_THE_AIMS = 20;

/** Games aimed at where bugs live, taken in turn so that a small quota meets every aim. Wandering fills whatever is left of the quota. */
export function aimedPlans(yards: Yards, wanderings: readonly Wandering[]): Plan<StudiedYard>[] {
  // A short game is cheaper and reads better, and one with no prescribed draws can be typed in by hand.
  const isPrescribed = ({ start }: StudiedYard): number => Number(start.draws !== undefined);
  const fields = yards.all
    .map((yard) => ({ ...yard, ...yards.terrain(yard.shown), scat: scatIn(yard), clear: clearIn(yard) }))
    .sort((a, b) => isPrescribed(a) - isPrescribed(b) || a.win.length - b.win.length);
  if (fields.length === 0) return [];
  const wandering = wanderings.map((each) => wanderOn(known(fields[each.yard % fields.length]), each));
  const aimed = Object.values(aimsOn(yards.grid)).map((aim) => aim(fields));
  return [...interleave([...aimed, wandering.slice(0, AMONG_THE_AIMS)]), ...wandering.slice(AMONG_THE_AIMS)];
}

function aimsOn(grid: Grid): Record<string, Aim<StudiedYard>> {
  const sidesOf = (cell: Cell): readonly string[] => known(grid.sides[cell]);
  const borderFirst = grid.cells.toSorted((a, b) => sidesOf(b).length - sidesOf(a).length);
  const edges = SIDES.flatMap((side) =>
    grid.cells.filter((cell) => sidesOf(cell).join() === side).slice(2, 3),
  );
  const rim = [...borderFirst.slice(0, 4), ...edges];
  const floods = (count: number, suits: (region: Region) => boolean): Aim<StudiedYard> =>
    onFirst(
      count,
      (field, n) => field.win.length > 1 && thenLose(field, field.regions.find(suits)?.zeros.at(-(n % 2))),
    );
  // Scat with no other beside it has a count of zero, which some programs flood from.
  const beforeScat = (count: number, route: (field: StudiedYard) => readonly Cell[]): Aim<StudiedYard> =>
    onFirst(count, (field, n) => {
      const scat = field.scat.find((cell) => isIsolated(field, cell) === (n % 2 === 0));
      return field.singles.length > 0 && scat !== undefined && [...route(field), scat];
    });
  const winning = (count: number, route: (field: StudiedYard) => readonly Cell[]): Aim<StudiedYard> =>
    onFirst(count, (field) => field.singles.length > 1 && thenWin(field, route(field)));
  const anyFlood = floods(6, ({ zeros }) => zeros.length > grid.cells.length / 4);
  const widest = ({ regions }: StudiedYard): number =>
    Math.max(0, ...regions.map(({ zeros }) => zeros.length));

  return {
    "scat in each cell": forEach(borderFirst, ({ scat }, cell) => scat.includes(cell) && [cell]),
    "a number on the rim": forEach(
      rim,
      (field, cell) => Number(field.shown[cell]) > 0 && thenLose(field, cell),
    ),
    "a zero on the rim": forEach(rim, (field, cell) => field.shown[cell] === "0" && thenLose(field, cell)),
    "high counts": forEach(
      [..."87654"],
      (field, digit) => field.marks.includes(digit) && thenLose(field, field.marks.indexOf(digit)),
    ),
    "a digit that the final board has wrong": onFirst(4, (field) =>
      thenLose(field, differingCells(field.marks, field.shown)[0]),
    ),
    "zeros joined at a corner": floods(6, ({ isJoinedAtCorner }) => isJoinedAtCorner),
    "a flood that reaches every side": floods(4, ({ reachesEverySide }) => reachesEverySide),
    "the widest floods": (fields) => anyFlood(fields.toSorted((a, b) => widest(b) - widest(a))),
    "scat after safe steps": beforeScat(4, ({ singles }) => singles.slice(0, 2)),
    "scat with one clear cell hidden": beforeScat(6, ({ win }) => win.slice(0, -1)),
    "the same, even where the flood falls short": beforeScat(2, ({ clear, win }) =>
      clear.filter((cell) => cell !== win.at(-1)),
    ),
    "each step twice": winning(3, ({ win }) => win.flatMap((cell) => [cell, cell])),
    "each step but the first three times": winning(3, ({ win }) =>
      win.slice(1).flatMap((cell) => [cell, cell, cell]),
    ),
    "a very long game": winning(1, ({ singles }) => new Array(3 * grid.cells.length).fill(singles[0])),
    "a win by a flood": winning(4, ({ win }) => win.toReversed()),
    "a win in one or two steps": forEach(
      [1, 2],
      (field, steps) => field.win.length === steps && thenWin(field, []),
    ),
    "a win that no wrong zero spoils": onFirst(
      2,
      (field) =>
        differingCells(field.marks, field.shown).every((cell) => field.shown[cell] !== "0") &&
        thenWin(field, []),
    ),
    "every number before any zero": winning(2, ({ clear, shown }) =>
      clear.filter((cell) => shown[cell] !== "0"),
    ),
    "each cell left until last, and each pair of neighbours counted in play": (fields) =>
      eachLast(borderFirst, fields),
  };
}

/** Such a win shows every other digit in play, so each is on the yard with the most pairs that none before it had. */
function eachLast(cells: readonly Cell[], fields: readonly StudiedYard[]): Plan<StudiedYard>[] {
  const untested = new Map(fields.map((field) => [field, pairsIn(field)]));
  const gain = (field: StudiedYard): number => known(untested.get(field)).length;
  return cells.flatMap((cell) => {
    const [layout] = fields.filter(({ singles }) => singles.includes(cell)).sort((a, b) => gain(b) - gain(a));
    if (!layout) return [];
    const tested = new Set(gain(layout) > 0 ? pairsIn(layout, cell) : []);
    for (const [field, pairs] of untested)
      untested.set(
        field,
        pairs.filter((pair) => !tested.has(pair)),
      );
    return { layout, moves: thenWin(layout, [...layout.win.filter((other) => other !== cell), cell]) };
  });
}

function wanderOn(layout: StudiedYard, { yard, steps, finish }: Wandering): Plan<StudiedYard> {
  const choose = (cells: readonly Cell[], n: number): Cell[] => cells.slice(n % cells.length).slice(0, 1);
  const approach = [
    ...steps.flatMap((n) => choose(layout.clear, n)),
    ...(finish === "lose" ? [] : layout.win.slice(0, -1)),
  ];
  const moves = finish === "win" ? thenWin(layout, approach) : [...approach, ...choose(layout.scat, yard)];
  return { layout, moves };
}

function thenLose({ scat }: StudiedYard, cell: Cell | undefined): Route {
  return cell !== undefined && [cell, ...scat.slice(0, 1)];
}

/** Whatever the program's own floods have left hidden follows; a right program never reads that far. */
function thenWin({ win, clear }: StudiedYard, steps: readonly Cell[]): Cell[] {
  const taken = new Set(steps);
  return [...steps, ...new Set([...win, ...clear].filter((cell) => !taken.has(cell)))];
}

/** A game for each target, on the first yard that suits it. */
function forEach<T>(targets: readonly T[], route: (yard: StudiedYard, target: T) => Route): Aim<StudiedYard> {
  return (yards) =>
    targets.flatMap((target) => onFirst<StudiedYard>(1, (yard) => route(yard, target))(yards));
}
