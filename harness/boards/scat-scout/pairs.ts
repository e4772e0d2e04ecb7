import type { Cell, Grid } from "../../../reference/grid.js";
import { SCAT, scatIn, type Yard } from "../../../reference/scat-scout/yard.js";
import { known } from "../known.js";

/** A cell and one of its neighbours, as one number. Only scat in the neighbour shows whether the cell's digit counts it. */
export type Pair = number;

/** The pairs that a yard's digits put to the test, without those of one cell whose digit is not seen. */
export function pairsIn(yard: Yard, unseen?: Cell): Pair[] {
  const { grid, marks } = yard;
  return scatIn(yard).flatMap((scat) =>
    known(grid.neighbours[scat])
      .filter((cell) => marks[cell] !== SCAT && cell !== unseen)
      .map((cell) => cell * marks.length + scat),
  );
}

/** The cells that some neighbour has yet to count on any of these yards. */
export function uncountedIn(grid: Grid, yards: readonly Yard[]): Cell[] {
  const tested = new Set(yards.flatMap((yard) => pairsIn(yard)));
  return grid.cells.filter((scat) =>
    known(grid.neighbours[scat]).some((cell) => !tested.has(cell * grid.cells.length + scat)),
  );
}
