import { type Cell, cellAt, type Size } from "../../../reference/grid.js";

/**
 * A way of typing moves. A program that misreads the handout's way is charged for that once, and
 * is then played in its own way, so that its other rules can still be judged.
 */
export interface Dialect {
  /** The lines for a move, from its row and column. */
  type(row: number, column: number): string[];
  /** The row and column meant by the numbers typed. */
  mean?(first: number, second: number): [number, number];
  /** The first move is typed twice, because the program does not act on it. */
  readonly dropsFirst?: boolean;
  /** Each move is typed twice, and only the second answer is looked at. */
  readonly repeats?: boolean;
  readonly fault?: { readonly criterion: string; readonly kind: string; readonly hint: string };
}

const pair = (first: number, second: number): string[] => [`${first} ${second}`];
const ONE_LINE = "The handout has the row and the column on one line with a space between, such as 3 5.";

export const HANDOUT_DIALECT: Dialect = { type: pair };

export const OTHER_DIALECTS: readonly Dialect[] = [
  {
    type: (row, column) => pair(column, row),
    mean: (column, row) => [row, column],
    fault: {
      criterion: "reveal",
      kind: "rows and columns swapped",
      hint: "The first number is the row, and the second is the column. Your program has them swapped.",
    },
  },
  {
    type: (row, column) => pair(row + 1, column + 1),
    mean: (row, column) => [row - 1, column - 1],
    fault: {
      criterion: "reveal",
      kind: "counts rows and columns from 1",
      hint: "Rows and columns are numbered from 0. Your program counts them from 1.",
    },
  },
  {
    type: (row, column) => [String(row), String(column)],
    fault: {
      criterion: "format.prompt",
      kind: "needs the row and the column on separate lines",
      hint: ONE_LINE,
    },
  },
  {
    type: (row, column) => [`${row},${column}`],
    fault: {
      criterion: "format.prompt",
      kind: "needs a comma between the row and the column",
      hint: ONE_LINE,
    },
  },
  {
    type: pair,
    dropsFirst: true,
    fault: {
      criterion: "reveal",
      kind: "ignores the first move",
      hint: "The first move is read and never used. Look for a read before the game loop.",
    },
  },
  {
    type: (row, column) => [...pair(row, column), ...pair(row, column)],
    fault: {
      criterion: "reveal",
      kind: "a step shows only when typed twice",
      hint: "Each turn must read one move, expose its cell, and only then print the board.",
    },
    repeats: true,
  },
];

export function linesFor(size: Size, dialect: Dialect, cells: readonly Cell[]): string[] {
  const moves = dialect.dropsFirst ? [...cells.slice(0, 1), ...cells] : cells;
  const lines: string[] = [];
  for (const cell of moves) lines.push(...dialect.type(Math.floor(cell / size.columns), cell % size.columns));
  return lines;
}

/** The cell that one move's lines stand for; undefined for bad input. */
export function cellFor(size: Size, dialect: Dialect, lines: readonly string[]): Cell | undefined {
  const numbers = /^\s*(-?\d+)[\s,]+(-?\d+)(\s|$)/.exec(lines.join(" "));
  if (!numbers) return undefined;
  const typed: [number, number] = [Number(numbers[1]), Number(numbers[2])];
  return cellAt(size, ...(dialect.mean?.(...typed) ?? typed));
}
