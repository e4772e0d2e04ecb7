import type { Cell, Grid } from "../../../reference/grid.js";
import { HIDDEN } from "../../../reference/scat-scout/yard.js";
import type { Game } from "../../model/program.js";
import type { Profile } from "../profile/profile.js";
import { linesFor } from "../profile/typing.js";
import type { Scout } from "./scouts.js";
import { walkingGame } from "./walk.js";

/**
 * For a program whose yard cannot be known beforehand: plays from what the board shows, as a
 * person would. With `losesAtTheLast` it steps in scat once a single clear cell is left.
 */
export function solvingGame(
  profile: Profile,
  grid: Grid,
  { start, order }: Scout,
  losesAtTheLast: boolean,
): Game {
  const { screens, typing, translate } = profile;
  const player: Game["player"] = (turns, typed) => {
    const { boards } = screens.read(turns.at(-1) ?? "");
    const view = boards.map(translate).at(-1);
    if (!view || typed.length > 2 * linesFor(typing, grid, order).length) return [];
    const { scat, clear } = deduce(grid, view);
    const open = order.filter((cell) => view[cell] === HIDDEN && !scat.has(cell));
    const safe = open.filter((cell) => clear.has(cell));
    const isLast = open.length === 0 || (losesAtTheLast && open.length === 1 && scat.size > 0);
    const next = isLast ? order.find((cell) => scat.has(cell)) : (safe[0] ?? open[0]);
    return next === undefined ? [] : linesFor({ ...typing, dropsFirst: false }, grid, [next]);
  };
  return { ...walkingGame(profile, start, order.slice(0, 1)), player };
}

/** A digit with all its scat found clears its other neighbours; one with no cell to spare marks them. */
export function deduce({ cells, neighbours }: Grid, view: string): { scat: Set<Cell>; clear: Set<Cell> } {
  const [scat, clear] = [new Set<Cell>(), new Set<Cell>()];
  for (let known = -1; known < scat.size + clear.size; ) {
    known = scat.size + clear.size;
    for (const cell of cells) {
      const count = Number(view[cell]);
      if (Number.isNaN(count)) continue;
      const around = neighbours[cell]?.filter((other) => view[other] === HIDDEN && !clear.has(other)) ?? [];
      const unsure = around.filter((other) => !scat.has(other));
      const found =
        around.length === count ? scat : around.length - unsure.length === count ? clear : undefined;
      for (const other of unsure) found?.add(other);
    }
  }
  return { scat, clear };
}
