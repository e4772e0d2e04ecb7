import type { Cell, Grid } from "../../../reference/grid.js";
import type { Yard } from "../../../reference/scat-scout/yard.js";
import type { Notebook } from "../../judge/notebook.js";
import type { Knowledge } from "./knowledge.js";
import type { Announcement } from "./messages.js";
import type { Shown, Step } from "./reading.js";

export interface Move extends Step {
  readonly cell: Cell;
}

/** What the rules are given while one game is judged. */
export interface Hearing extends Notebook {
  readonly grid: Grid;
  readonly knowledge: Knowledge;
  /** The yard that the game was played on, where that is known. */
  readonly yard: Yard | undefined;
  /** Whether this program's boards can be read at all. */
  readonly showsBoards: boolean;
  /** Whether it gets as far as a first move in any game. */
  readonly startsAtAll: boolean;
  /** The digit that any game on this yard has shown in a cell before its end. */
  digitInPlay(cell: Cell): string | undefined;
  announced(shown: Shown): Announcement | undefined;
}
