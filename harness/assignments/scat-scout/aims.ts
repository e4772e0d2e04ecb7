import fc from "fast-check";
import type { Cell } from "../../../reference/grid.js";
import { clearIn, scatIn } from "../../../reference/scat-scout/yard.js";
import { differingCells } from "../../judge/boards.js";
import { draw, interleave } from "../../judge/draw.js";
import type { Deal, Knowledge } from "./knowledge.js";
import { isIsolated, type Region, shortestWin, sidesOf, type Terrain } from "./terrain.js";

/** A game on a known yard. */
export interface Plan {
  readonly deal: Deal;
  readonly cells: readonly Cell[];
}

interface Field extends Deal, Terrain {
  readonly scat: readonly Cell[];
  readonly clear: readonly Cell[];
  readonly win: readonly Cell[];
}

/** A way of playing, drawn by fast-check. Its numbers are taken modulo whatever there is to choose from. */
export interface Whim {
  readonly deal: number;
  readonly steps: readonly number[];
  readonly finish: "win" | "lose" | "lose at the last";
}

const WHIMS_AMONG_AIMS = 20;

export function drawWhims(count: number, seed: number): Whim[] {
  const finish = fc.constantFrom("win", "lose", "lose", "lose at the last");
  return draw(
    fc.record({ deal: fc.nat(), steps: fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), finish }),
    count,
    seed,
  );
}

/** Games aimed at where bugs live, each aim in turn, so that a small quota still meets them all. Whims fill the rest. */
export function aimedPlans(knowledge: Knowledge, whims: readonly Whim[]): Plan[] {
  // Quick yards first: most aims need only one, and a short game is cheaper and reads better.
  const fields = [...knowledge.deals.values()]
    .map((deal) => fieldOf(knowledge, deal))
    .sort((a, b) => a.win.length - b.win.length);
  const { grid } = knowledge.reading;
  const borderFirst = grid.cells.toSorted((a, b) => sidesOf(grid, b).length - sidesOf(grid, a).length);
  const rotated = (n: number): Field[] => [
    ...fields.slice(n % fields.length),
    ...fields.slice(0, n % fields.length),
  ];
  const firstOf = (
    pool: readonly Field[],
    make: (field: Field) => readonly Cell[] | false | undefined,
  ): Plan[] => {
    for (const field of pool) {
      const cells = make(field);
      if (cells) return [{ deal: field, cells }];
    }
    return [];
  };
  const some = (
    count: number,
    make: (field: Field, n: number) => readonly Cell[] | false | undefined,
  ): Plan[] => {
    const plans: Plan[] = [];
    for (const field of fields)
      if (plans.length < count) plans.push(...firstOf([field], () => make(field, plans.length)));
    return plans;
  };
  const floods = (count: number, suits: (region: Region) => boolean): Plan[] =>
    some(count, (field, n) => thenLose(field, field.regions.find(suits)?.zeros.at(n % 2 === 0 ? 0 : -1)));
  const rim = [
    ...borderFirst.slice(0, 4),
    ...["top", "bottom", "left", "right"].flatMap((side) =>
      grid.cells.filter((cell) => sidesOf(grid, cell).join() === side).slice(2, 3),
    ),
  ];
  const widest = fields
    .flatMap((field) => field.regions.map((region) => ({ ...region, field })))
    // A flood that wins at once cannot be seen.
    .filter(({ field }) => field.win.length > 1)
    .sort((a, b) => b.cells.length - a.cells.length)
    .slice(0, 3);
  const scatOf = (field: Field, isolated: boolean): Cell | undefined =>
    field.scat.find((cell) => isIsolated(field.yard, cell) === isolated);

  const whimsical =
    fields.length === 0 ? [] : whims.map((whim) => indulge(fields[whim.deal % fields.length] as Field, whim));

  const aimed = interleave([
    borderFirst.flatMap((cell) => firstOf(rotated(cell), ({ scat }) => scat.includes(cell) && [cell])),
    rim.flatMap((cell) =>
      [/[1-8]/, /0/].flatMap((kind) =>
        firstOf(rotated(cell), (field) => kind.test(field.shown.marks[cell] ?? "") && thenLose(field, cell)),
      ),
    ),
    [..."87654"].flatMap((digit) =>
      firstOf(
        fields,
        (field) => field.yard.marks.includes(digit) && thenLose(field, field.yard.marks.indexOf(digit)),
      ),
    ),
    some(4, (field) => thenLose(field, differingCells(field.yard.marks, field.shown.marks)[0])),
    floods(6, ({ isJoinedAtCorner }) => isJoinedAtCorner),
    widest.flatMap(({ field, zeros }) =>
      [zeros[0], zeros.at(-1)].flatMap((cell) => firstOf([field], () => thenLose(field, cell))),
    ),
    floods(4, ({ reachesEverySide }) => reachesEverySide),
    [true, false].flatMap((isolated) =>
      some(2, (field) => join(field.singles.slice(0, 2), scatOf(field, isolated))),
    ),
    ...[true, false].map((isolated) =>
      some(3, (field) => field.singles.length > 0 && join(field.win.slice(0, -1), scatOf(field, isolated))),
    ),
    // These step on every cell by itself, so they get there even where the flood falls short.
    [true, false].flatMap((isolated) =>
      some(
        1,
        (field) =>
          field.singles.length > 0 &&
          join(
            field.clear.filter((cell) => cell !== field.win.at(-1)),
            scatOf(field, isolated),
          ),
      ),
    ),
    some(
      3,
      (field) =>
        field.singles.length > 1 &&
        thenWin(
          field,
          field.win.slice(1).flatMap((cell) => [cell, cell, cell]),
        ),
    ),
    some(
      3,
      (field) =>
        field.singles.length > 0 &&
        thenWin(
          field,
          field.win.flatMap((cell) => [cell, cell]),
        ),
    ),
    some(
      1,
      (field) =>
        field.singles.length > 1 && thenWin(field, new Array(3 * grid.cells.length).fill(field.singles[0])),
    ),
    some(4, (field) => field.regions.length > 0 && thenWin(field, field.win.toReversed())),
    some(2, (field) =>
      thenWin(
        field,
        field.clear.filter((cell) => field.shown.marks[cell] !== "0"),
      ),
    ),
    borderFirst.flatMap((cell) =>
      firstOf(
        fields,
        (field) =>
          field.singles.includes(cell) &&
          thenWin(field, [...field.win.filter((other) => other !== cell), cell]),
      ),
    ),
    whimsical.slice(0, WHIMS_AMONG_AIMS),
  ]);
  return [...aimed, ...whimsical.slice(WHIMS_AMONG_AIMS)];
}

function fieldOf(knowledge: Knowledge, deal: Deal): Field {
  const terrain = knowledge.terrain(deal.shown.marks);
  return {
    ...deal,
    ...terrain,
    scat: scatIn(deal.yard),
    clear: clearIn(deal.yard),
    win: shortestWin(terrain),
  };
}

function indulge(field: Field, { deal, steps, finish }: Whim): Plan {
  const choose = (cells: readonly Cell[], n: number): Cell[] => cells.slice(n % cells.length).slice(0, 1);
  const wandering = steps.flatMap((n) => choose(field.clear, n));
  const approach = finish === "lose" ? wandering : [...wandering, ...field.win.slice(0, -1)];
  return {
    deal: field,
    cells: finish === "win" ? thenWin(field, approach) : [...approach, ...choose(field.scat, deal)],
  };
}

function join(steps: readonly Cell[], last: Cell | undefined): Cell[] | false {
  return last !== undefined && [...steps, last];
}

function thenLose({ scat }: Field, cell: Cell | undefined): Cell[] | false {
  return cell !== undefined && [cell, ...scat.slice(0, 1)];
}

/** Whatever the program's own floods have left hidden follows; a right program never reads that far. */
function thenWin({ win, clear }: Field, steps: readonly Cell[]): Cell[] {
  const taken = new Set(steps);
  return [...steps, ...new Set([...win, ...clear].filter((cell) => !taken.has(cell)))];
}
