import type { Transcript } from "../model/program.js";
import type { LanguageId } from "../model/submission.js";

/** How much is tried for one program. Nothing here is a time, so that results repeat. */
export interface Budget {
  /** Edits that go behind switches, and those that each need a build of their own. */
  readonly switched: number;
  readonly rebuilt: number;
  /** The steps that a game of the program as it stands may take. */
  readonly mostSteps: number;
  /** Those that an edited game may take, however few it took before. */
  readonly leastSteps: number;
  /** Once a search, or the part of an audit that judges chance, has played so many, it starts nothing more. */
  readonly turns: number;
  /** The games that an audit may play. */
  readonly games: number;
}

export const BUDGETS: Readonly<Record<LanguageId, Budget>> = {
  c: { switched: 3000, rebuilt: 24, mostSteps: 30e6, leastSteps: 150_000, turns: 300_000, games: 40_000 },
  cpp: { switched: 2000, rebuilt: 6, mostSteps: 30e6, leastSteps: 150_000, turns: 150_000, games: 25_000 },
  java: { switched: 3500, rebuilt: 8, mostSteps: 20e6, leastSteps: 100_000, turns: 300_000, games: 40_000 },
  javascript: {
    switched: 2000,
    rebuilt: 8,
    mostSteps: 10e6,
    leastSteps: 50_000,
    turns: 120_000,
    games: 15_000,
  },
  python: { switched: 1600, rebuilt: 16, mostSteps: 1e6, leastSteps: 5_000, turns: 70_000, games: 10_000 },
};

/** The budgets are counts. This only stops a program that is slow in ways that they do not count. */
export const PATIENCE_MILLIS = 27_000;
/** Starting a game takes about as long as so many turns. */
const TURNS_TO_START = 10;

/** A measure of the work of playing, which unlike the time is the same on every run. */
export function turnsIn(transcripts: readonly Transcript[]): number {
  return transcripts.reduce((sum, { turns }) => sum + TURNS_TO_START + turns.length, 0);
}

/** What an edited program may take where the program as it stands took `steps`. */
export function stepsAllowed(steps: number, { mostSteps, leastSteps }: Budget): number {
  return Math.min(4 * mostSteps, 8 * steps + leastSteps);
}
