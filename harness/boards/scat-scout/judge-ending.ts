import { type Cell, nameOf } from "../../../reference/grid.js";
import { flood, HIDDEN, SCAT } from "../../../reference/scat-scout/yard.js";
import { cellsWith } from "../marks.js";
import { SEEN } from "./criteria.js";
import type { WalkJudging } from "./faults.js";
import { checkScreen, judgeFinalBoard } from "./judge-board.js";
import { isIsolated } from "./terrain.js";
import type { WalkStep } from "./walk.js";

/** A step in scat. */
export function judgeLoss(game: WalkJudging, step: WalkStep, isFirst: boolean): void {
  const cells = hiddenClear(game, game.before);
  game.saw(SEEN.loss);
  game.saw(isFirst ? "scat on the first step" : "a step in scat after a safe one");
  if (game.yard)
    game.saw(isIsolated(game.yard, step.cell) ? "a step in isolated scat" : "a step in clustered scat");
  if (cells.length === 1) game.saw("a step in scat with one clear cell still hidden");
  if (!step.ending) return game.charge("play goes on after a step in scat", step);
  if (!showsEnding(game, step)) return game.charge("crashes or hangs on scat", step);
  judgeFinalBoard(game, step);
  if (!game.announce(step.screen).includes("won")) return checkScreen(game, step, "lost");
  game.charge("a loss is announced as a win", step, { cells });
  checkClaim(game, step);
}

/** A step, not known to be in scat, after which the program takes no more moves. */
export function judgeStop(game: WalkJudging, step: WalkStep, earlier: readonly WalkStep[]): void {
  const { grid, yard } = game;
  const saysLost = game.announce(step.screen).includes("lost");
  if (!yard) {
    if (!showsEnding(game, step)) return game.charge("crashes or hangs on a safe step", step);
    if (saysLost || (game.yards.all.length === 0 && step.screen.text.trim() !== ""))
      judgeFinalBoard(game, step);
    return checkClaim(game, step);
  }
  // The digits that the program shows at the end say how far its last flood went. Any doubt is in its favour.
  const view = step.view ?? game.before;
  const spreads = (cell: Cell): boolean =>
    [view, yard.shown, yard.marks].some((board) => board[cell] === "0");
  const reached = flood(grid, step.cell, spreads);
  const exposed = new Set(reached);
  if (hiddenClear(game, game.before).some((cell) => !exposed.has(cell)))
    for (const { cell } of earlier)
      for (const other of exposed.has(cell) ? [] : flood(grid, cell, spreads)) exposed.add(other);
  const cells = hiddenClear(game, game.before).filter((cell) => !exposed.has(cell));
  const isSeenRight = (cell: Cell): boolean =>
    /\d/.test(view[cell] ?? "") && (view[cell] === "0") === (yard.marks[cell] === "0");
  game.isOrderly &&= game.keepsItsDigits && reached.every(isSeenRight);

  if (!showsEnding(game, step))
    return game.charge(`crashes or hangs on ${cells.length > 0 ? "a safe" : "the winning"} step`, step);
  if (cells.length > 0)
    game.charge(saysLost ? "a safe step loses the game" : "the game ends early", step, { cells });
  else {
    judgeFinalBoard(game, step);
    if (yard.marks.includes(SCAT)) game.saw(SEEN.win);
    game.saw(reached.length > 1 ? "a win by a flood" : "a win by a single cell");
    if (reached.length === 1) game.saw(`${nameOf(grid, step.cell)} left until last`);
    if (!saysLost) return checkScreen(game, step, "won");
    game.charge("a win is announced as a loss", step);
  }
  checkClaim(game, step);
}

export function hiddenClear({ yard }: WalkJudging, view: string): Cell[] {
  return cellsWith(view, HIDDEN).filter((cell) => yard?.marks[cell] !== SCAT);
}

/** An ending at the wrong time is charged for that, and its wording is judged as the ending that it claims to be. */
function checkClaim(game: WalkJudging, step: WalkStep): void {
  const [said, alsoSaid] = game.announce(step.screen);
  if (!said || alsoSaid || step.ending?.kind !== "exited") return;
  if (step.screen.text.includes(game.variation.wording[said])) checkScreen(game, step, said);
}

/** A crash after the ending has begun to show is not the step's fault. */
function showsEnding({ announce }: WalkJudging, { ending, screen }: WalkStep): boolean {
  if (ending?.kind !== "crashed") return ending?.kind === "exited";
  return announce(screen).length > 0 || screen.text.includes(SCAT);
}
