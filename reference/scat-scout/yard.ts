import type { Cell, Grid } from "../grid.js";
import { javaRandom } from "../java-random.js";

export const HIDDEN = ".";
export const SCAT = "*";

export interface Yard {
  readonly grid: Grid;
  /** The yard as the final board shows it: for each cell, `*` or the count of scat around it. */
  readonly marks: string;
}

export function yardFromLayout(grid: Grid, hasScat: (cell: Cell) => boolean): Yard {
  const scat = grid.cells.map(hasScat);
  const marks = grid.neighbours.map((around, cell) =>
    scat[cell] ? SCAT : around.reduce((count, other) => count + Number(scat[other]), 0),
  );
  return { grid, marks: marks.join("") };
}

/** The yard of the handout's runs. */
export function yardFromSeed(grid: Grid, oneIn: number, seed: number): Yard {
  const nextInt = javaRandom(seed);
  return yardFromLayout(grid, () => nextInt(oneIn) === 0);
}

export function scatIn({ grid, marks }: Yard): Cell[] {
  return grid.cells.filter((cell) => marks[cell] === SCAT);
}

export function clearIn({ grid, marks }: Yard): Cell[] {
  return grid.cells.filter((cell) => marks[cell] !== SCAT);
}

/** The cells that a step exposes: its own, and every neighbour of an exposed cell that `spreads`. */
export function flood(grid: Pick<Grid, "neighbours">, start: Cell, spreads: (cell: Cell) => boolean): Cell[] {
  const reached = [start];
  if (!spreads(start)) return reached;
  const seen = new Uint8Array(grid.neighbours.length);
  seen[start] = 1;
  for (const cell of reached) {
    if (!spreads(cell)) continue;
    for (const other of grid.neighbours[cell] ?? []) {
      if (!seen[other]) reached.push(other);
      seen[other] = 1;
    }
  }
  return reached;
}
