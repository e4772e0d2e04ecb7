import type { Variation } from "../../../reference/gold-digger/variation.js";
import type { Cell, Grid } from "../../../reference/grid.js";
import type { Notebook } from "../../judge/notebook.js";
import type { Transcript } from "../../model/program.js";
import type { Knowledge } from "./knowledge.js";

/** What all of a program's games show about it, which no single game can. */
export interface Habits {
  readonly showsBoards: boolean;
  readonly startsUnseeded: boolean;
  /** A wholly found bar on the player's board goes back to its digits, so some hits cannot be seen. */
  readonly redrawsFoundBars: boolean;
  /** No turn of the computer's has left a whole salvo of marks, which repeats alone cannot explain. */
  readonly guessesTooFew: boolean;
  /** Enough misses of the computer's have been marked that some hit should have been. */
  readonly hidesHits: boolean;
  /** Cells whose guessing has gone well. */
  readonly soundCells: ReadonlySet<Cell>;
  /** Some game's own boards fit no fleet. */
  readonly showsMisfit: boolean;
  /** Some game ended on exactly a fleet's worth of gold. */
  readonly endsOnWholeFleet: boolean;
}

/** What the rules are given while one game is judged. */
export interface Hearing extends Notebook {
  readonly variation: Variation;
  readonly grid: Grid;
  readonly knowledge: Knowledge;
  readonly habits: Habits;
  readonly transcript: Transcript;
  fits(view: string): boolean;
}
