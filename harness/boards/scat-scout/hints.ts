import { type Cell, SIDES } from "../../../reference/grid.js";
import { HIDDEN, SCAT } from "../../../reference/scat-scout/yard.js";
import { plural } from "../../model/wording.js";
import { type Always, cellNames, type Moment } from "../fault-table.js";
import { known } from "../known.js";
import { cellsWith } from "../marks.js";
import type { WalkFacts } from "./state.js";

/** From a cell to each one around it, row by row. */
const DIRECTIONS = [
  ["above and to the left", "above", "above and to the right"],
  ["to the left", "", "to the right"],
  ["below and to the left", "below", "below and to the right"],
].flat();

/** The first explanation that accounts for every digit that the program has shown. */
export function countsHint({ grid, yards }: WalkFacts, always: Always<WalkFacts>): string | undefined {
  const skips = (isSkipped: (other: Cell, cell: Cell) => boolean | undefined): boolean => {
    const explains = (marks = "", view = ""): boolean =>
      grid.neighbours.every((around, cell) => {
        const count = around.filter((other) => marks[other] === SCAT && !isSkipped(other, cell)).length;
        return !/\d\d/.test(`${view[cell]}${marks[cell]}`) || Number(view[cell]) === count;
      });
    return (
      always(({ yard, view }) => explains(yard?.marks, view)) &&
      yards.all.every(({ marks, shown }) => explains(marks, shown))
    );
  };
  if (skips((other, cell) => !grid.beside[cell]?.includes(other)))
    return "The diagonals are not counted. A cell has up to eight neighbours.";
  const side = SIDES.find((each) => skips((other) => grid.sides[other]?.includes(each)));
  if (side) return `Scat on the ${side} edge is not counted. Check the bounds of your test for a neighbour.`;
  const direction = DIRECTIONS.find((_, n) =>
    skips((other, cell) => other - cell === (Math.floor(n / 3) - 1) * grid.columns + (n % 3) - 1),
  );
  if (direction) return `The neighbour ${direction} is never counted.`;
  const lowest = [8, 7, 6, 5, 4, 3].find((count) =>
    everyCell(always, ({ yard }, cell) => Number(yard?.marks[cell]) >= count),
  );
  return lowest ? `Only counts of ${lowest} and over are wrong.` : onlyAtAnEdge(always);
}

export function shortFloodHint({ grid }: WalkFacts, always: Always<WalkFacts>): string | undefined {
  const hidden = (view = ""): number => cellsWith(view, HIDDEN).length;
  if (always(({ before, view }) => hidden(before) === hidden(view) + 1))
    return "When the cell is a zero, expose its neighbours too, and theirs if they are zeros.";
  if (everyCell(always, ({ view }, cell) => !grid.beside[cell]?.some((other) => view?.[other] === "0")))
    return "The flood does not cross corners. It must go to all eight neighbours.";
  const onlyNumbers = everyCell(always, ({ yard }, cell) => Number(yard?.marks[cell]) > 0);
  if (!onlyNumbers) return onlyAtAnEdge(always);
  return onlyAtAnEdge(always) ?? "The numbers around a region of zeros are exposed too.";
}

export function earlyEndHint(_: WalkFacts, always: Always<WalkFacts>): string | undefined {
  return always(({ hasRepeats }) => hasRepeats)
    ? "This happens only after steps on cells that were exposed already. Such steps must bring the end no nearer."
    : onlyAtAnEdge(always);
}

function onlyAtAnEdge(always: Always<WalkFacts>): string | undefined {
  const side = SIDES.find((each) =>
    everyCell(always, ({ grid }, cell) => known(grid.sides[cell]).includes(each)),
  );
  return side && `This happens only to cells on the ${side} edge. Check the bounds of your loops.`;
}

function everyCell(always: Always<WalkFacts>, holds: (facts: WalkFacts, cell: Cell) => boolean): boolean {
  return always((facts) => known(facts.cells).every((cell) => holds(facts, cell)));
}

export function mirrorHint({ grid: { columns } }: WalkFacts, always: Always<WalkFacts>): string | false {
  const mirrored = (cell: Cell): Cell => (cell % columns) * columns + Math.floor(cell / columns);
  const isSwapped = always(({ yard, cell }) => yard?.marks[mirrored(known(cell))] === SCAT);
  return isSwapped && "Each time, there is scat at the cell with the row and the column swapped.";
}

/** "4 cells (such as 3 5)". */
export function someCells(moment: Moment, noun = "cell"): string {
  const { length } = known(moment.cells);
  return `${plural(length, noun)} (${length > 1 ? "such as " : ""}${cellNames(moment)})`;
}
