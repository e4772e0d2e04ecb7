import { type Cell, type Grid, positionOf } from "../../../reference/grid.js";
import { HIDDEN, SCAT, type Yard } from "../../../reference/scat-scout/yard.js";
import { differingCells } from "../../judge/boards.js";
import type { Knowledge } from "./knowledge.js";
import { sidesOf, straight } from "./terrain.js";

/** The first explanation that accounts for every digit that the program has shown, if one does. */
export function countsHint(knowledge: Knowledge, yard: Yard, view: string): string | undefined {
  const { grid } = yard;
  const boards = [...knowledge.deals.values(), { yard, shown: { marks: view } }];
  const digits = boards.flatMap(({ yard: { marks }, shown }) =>
    grid.cells
      .filter((cell) => /\d\d/.test(`${marks[cell]}${shown.marks[cell]}`))
      .map((cell) => ({ marks, cell, shown: Number(shown.marks[cell]) })),
  );
  const counts = (around: (cell: Cell) => readonly Cell[] | undefined): boolean =>
    digits.every(
      ({ marks, cell, shown }) => around(cell)?.filter((other) => marks[other] === SCAT).length === shown,
    );
  const except = (skips: (other: Cell, cell: Cell) => boolean): boolean =>
    counts((cell) => grid.neighbours[cell]?.filter((other) => !skips(other, cell)));

  if (counts((cell) => straight(grid).neighbours[cell]))
    return "The diagonals are not counted. A cell has up to eight neighbours.";
  const side = ["top", "bottom", "left", "right"].find((each) =>
    except((other) => sidesOf(grid, other).includes(each)),
  );
  if (side) return `Scat on the ${side} edge is not counted. Check the bounds of your test for a neighbour.`;
  const forgotten = DIRECTIONS.find(([, down, right]) =>
    except((other, cell) => other - cell === down * grid.columns + right),
  );
  if (forgotten) return `The neighbour ${forgotten[0]} is never counted.`;
  const wrong = digits.filter(({ marks, cell, shown }) => Number(marks[cell]) !== shown);
  const edge = sharedEdge(
    grid,
    wrong.map(({ cell }) => cell),
  );
  if (edge) return `Only cells ${edge} are wrong. Check the bounds of your loops.`;
  const lowest = Math.min(...wrong.map(({ marks, cell }) => Number(marks[cell])));
  return lowest >= 3 && lowest <= 8 && wrong.length > 1
    ? `Only counts of ${lowest} and over are wrong.`
    : undefined;
}

const DIRECTIONS = [
  ["above and to the left", -1, -1],
  ["above", -1, 0],
  ["above and to the right", -1, 1],
  ["to the left", 0, -1],
  ["to the right", 0, 1],
  ["below and to the left", 1, -1],
  ["below", 1, 0],
  ["below and to the right", 1, 1],
] as const;

export function shortFloodHint(
  grid: Grid,
  view: string,
  missing: readonly Cell[],
  yard: Yard | undefined,
): string | undefined {
  const hasZeroBeside = (cell: Cell): boolean =>
    straight(grid).neighbours[cell]?.some((other) => view[other] === "0") ?? false;
  const isLone =
    differingCells(view, view.replaceAll("0", HIDDEN)).length === 1 &&
    missing.every((cell) => grid.neighbours[view.indexOf("0")]?.includes(cell)) &&
    missing.some(hasZeroBeside);
  if (isLone)
    return "When the cell is a zero, expose its neighbours too, and theirs if they are zeros. The starter's expose method does this.";
  if (!missing.some(hasZeroBeside))
    return "The flood does not cross corners. It must go to all eight neighbours.";
  const edge = sharedEdge(grid, missing);
  if (edge) return `All the missing cells are ${edge}. Check the bounds in your flood.`;
  return missing.every((cell) => yard && yard.marks[cell] !== "0")
    ? "The numbers around a region of zeros are exposed too."
    : undefined;
}

/** Where all of these cells lie, if that is somewhere on the border. */
export function sharedEdge(grid: Grid, cells: readonly Cell[]): string | undefined {
  if (cells.length === 0 || cells.some((cell) => sidesOf(grid, cell).length === 0)) return undefined;
  const side = sidesOf(grid, cells[0] ?? 0).find((each) =>
    cells.every((cell) => sidesOf(grid, cell).includes(each)),
  );
  const [row, column] = positionOf(grid, cells[0] ?? 0);
  return side === undefined
    ? "on the border"
    : /top|bottom/.test(side)
      ? `in row ${row}`
      : `in column ${column}`;
}
