import type { Status } from "../../../reference/scat-scout/game.js";
import type { Moment } from "../fault-table.js";
import type { Screen } from "../screen/screen.js";
import type { ScatSetup } from "./setup.js";
import type { Walk, WalkStep } from "./walk.js";
import type { KnownYard, Yards } from "./yards.js";

export type GameEnd = Exclude<Status, "playing">;

/** One game, as far as it has been judged, with what all of the program's games show. */
export interface WalkState extends ScatSetup {
  readonly yards: Yards;
  /** Whether the program's boards can be read at all. */
  readonly showsBoards: boolean;
  /** No digit changes from play to the final board, so that board tells what the last step met. */
  readonly keepsItsDigits: boolean;
  announce(screen: Screen): GameEnd[];
  /** The last board that each game on a yard showed before its end. */
  viewsInPlay(marks: string): readonly string[];

  readonly walk: Walk;
  readonly yard: KnownYard | undefined;
  /** What the program's board showed before this step. */
  before: string;
  hasRepeats: boolean;
  /** False once a flood has gone where no right one could. */
  isOrderly: boolean;
}

/** The turn that shows a fault. `runs` is how many games were compared. */
export type WalkDetails = Moment & Partial<WalkStep> & { readonly runs?: number };
export type WalkFacts = WalkState & WalkDetails;
