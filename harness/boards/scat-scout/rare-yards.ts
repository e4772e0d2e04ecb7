import { type Cell, cellAt, type Grid } from "../../../reference/grid.js";
import { SCAT, scatIn } from "../../../reference/scat-scout/yard.js";
import { known } from "../known.js";
import type { Playtest } from "../playtest.js";
import { uncountedIn } from "./pairs.js";
import type { Scout } from "./scouts.js";
import { type Walk, walkingGame } from "./walk.js";
import { waysToPick } from "./ways-to-pick.js";
import type { Yards } from "./yards.js";

/** Chance rarely gives a count of 5 to 8, a yard that one step wins, or every last pair of neighbours, so the program's draws are prescribed. */
export async function scoutRareYards(
  test: Playtest<Walk>,
  yards: Yards,
  { start, order }: Scout,
): Promise<void> {
  const { grid } = yards;
  // The ring is the same whether a program draws the row or the column first, and clear of the opening.
  const centre = known(cellAt(grid, 1, 1));
  const ring = known(grid.neighbours[centre]);
  // A program may place a fixed amount of scat, so the rest goes along the top.
  const rest = grid.cells.filter((cell) => cell !== centre && !ring.includes(cell));
  const play = (draws: readonly number[]): Promise<Walk[]> =>
    test.play([walkingGame(test.profile, { ...start, draws }, [grid.cells.length - 1, ...order])]);
  const [sample] = await play([]);
  const usual = sample && yards.shownIn(sample);
  if (!usual) return;
  const scat = scatIn(usual);

  for (const way of waysToPick(grid, sample.transcript.draws ?? [], scat)) {
    /** Has the program put its scat in these cells, and learns the yard if it is the one wanted. */
    const prescribe = async (cells: Cell[], isWanted: (marks: string) => boolean): Promise<boolean> => {
      const [walk] = await play(way(cells));
      const yard = walk && yards.shownIn(walk);
      const isKept = yard !== undefined && isWanted(yard.marks);
      if (isKept) yards.learn(yard);
      // These draws may mean anything to the program, and no seed need ever give them.
      else if (walk) test.session.forget([walk.transcript]);
      return isKept;
    };
    for (const count of [8, 7, 6, 5]) {
      const cells = [...ring.slice(0, count), ...rest].slice(0, Math.max(count, scat.length));
      if (!(await prescribe(cells, (marks) => marks[centre] === String(count)))) break;
    }
    const left = (): Cell[] => uncountedIn(grid, yards.all);
    for (let wanted = left(); wanted.length > 0; wanted = left()) {
      const cells = apart(grid, [...wanted, ...grid.cells]).slice(0, scat.length);
      await prescribe(cells, (marks) => cells.every((cell) => marks[cell] === SCAT));
      if (left().length === wanted.length) break;
    }
    if (!yards.all.some(({ marks }) => marks[centre] === "8")) continue;
    for (const cells of [grid.cells, grid.cells.toReversed()])
      await prescribe(cells.slice(0, scat.length), (marks) => yards.terrain(marks).win.length === 1);
    return;
  }
}

/** Each of these cells in turn that touches none of those already taken. */
function apart({ neighbours }: Grid, cells: readonly Cell[]): Cell[] {
  const taken = new Set<Cell>();
  for (const cell of cells) if (!known(neighbours[cell]).some((other) => taken.has(other))) taken.add(cell);
  return [...taken];
}
