import type { Budget } from "../../languages/syntax/switch-syntax.js";
import type { Transcript } from "../../model/program.js";

/** The budgets are counts. This only stops a program that is slow in ways that they do not count. */
export const PATIENCE_MILLIS = 27_000;
/** Starting a game takes about as long as so many turns. */
const TURNS_TO_START = 10;
const MORE_STEPS = 20;

/** A solution is trusted to end, so it may compute for longer than a submission that is being searched. */
export function forSolution(budget: Budget): Budget {
  return { ...budget, mostSteps: MORE_STEPS * budget.mostSteps };
}

/** A measure of the work of playing, which unlike the time is the same on every run. */
export function turnsIn(transcripts: readonly Transcript[]): number {
  return transcripts.reduce((sum, { turns }) => sum + TURNS_TO_START + turns.length, 0);
}

/** What an edited program may take where the program as it stands took `steps`. */
export function stepsAllowed(steps: number, { mostSteps, leastSteps }: Budget): number {
  return Math.min(4 * mostSteps, 8 * steps + leastSteps);
}
