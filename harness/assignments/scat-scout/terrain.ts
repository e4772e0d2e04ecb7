import { type Cell, type Grid, positionOf } from "../../../reference/grid.js";
import { flood, SCAT, type Yard } from "../../../reference/scat-scout/yard.js";

export interface Region {
  readonly zeros: readonly Cell[];
  /** The zeros and their border. */
  readonly cells: readonly Cell[];
  /** Some of its zeros touch the rest only at a corner. */
  readonly isJoinedAtCorner: boolean;
  readonly reachesEverySide: boolean;
}

/** The features of a yard where bugs live. */
export interface Terrain {
  readonly regions: readonly Region[];
  /** Clear cells that no flood exposes. */
  readonly singles: readonly Cell[];
}

export function terrainOf({ grid, marks }: Yard): Terrain {
  const isZero = (cell: Cell): boolean => marks[cell] === "0";
  const covered = new Uint8Array(marks.length);
  const regions: Region[] = [];
  for (const start of grid.cells) {
    if (covered[start] || !isZero(start)) continue;
    const cells = flood(grid, start, isZero);
    const zeros = cells.filter(isZero);
    for (const cell of cells) covered[cell] = 1;
    const isJoinedAtCorner = flood(straight(grid), start, isZero).filter(isZero).length < zeros.length;
    regions.push({
      zeros,
      cells,
      isJoinedAtCorner,
      reachesEverySide: new Set(zeros.flatMap((cell) => sidesOf(grid, cell))).size === 4,
    });
  }
  return { regions, singles: grid.cells.filter((cell) => !covered[cell] && marks[cell] !== SCAT) };
}

/** The fewest steps that expose every clear cell. */
export function shortestWin({ regions, singles }: Terrain): Cell[] {
  return [...regions.flatMap(({ zeros }) => zeros.slice(0, 1)), ...singles];
}

export function isIsolated({ grid, marks }: Yard, scat: Cell): boolean {
  return !grid.neighbours[scat]?.some((cell) => marks[cell] === SCAT);
}

const sides = new WeakMap<Grid, readonly (readonly string[])[]>();

/** The edges that a cell lies on: two for a corner. */
export function sidesOf(grid: Grid, cell: Cell): readonly string[] {
  const all =
    sides.get(grid) ??
    grid.cells.map((each) => {
      const [row, column] = positionOf(grid, each);
      const lies = {
        top: row === 0,
        bottom: row === grid.rows - 1,
        left: column === 0,
        right: column === grid.columns - 1,
      };
      return Object.entries(lies).flatMap(([side, isOn]) => (isOn ? side : []));
    });
  sides.set(grid, all);
  return all[cell] ?? [];
}

const straightGrids = new WeakMap<Grid, Grid>();

/** The grid as a program sees it that forgets the diagonals. */
export function straight(grid: Grid): Grid {
  const result = straightGrids.get(grid) ?? {
    ...grid,
    neighbours: grid.neighbours.map((around, cell) =>
      around.filter((other) => [1, grid.columns].includes(Math.abs(other - cell))),
    ),
  };
  straightGrids.set(grid, result);
  return result;
}
