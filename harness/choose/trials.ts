import { gameFor } from "../cases/generate.js";
import { recordingOf } from "../cases/recording.js";
import type { Case, CaseSuite, Recording } from "../cases/suite.js";
import type { Edit } from "../edits/edit.js";
import type { Trace } from "../edits/switches/switched-program.js";
import { fractionOf } from "../judge/picks.js";
import type { Game } from "../model/program.js";
import type { Plan } from "./plans.js";

/** A game that the solution has played. */
export interface Trial extends Trace {
  /** With its lines and its draws fixed. */
  readonly game: Game;
  readonly recording: Recording;
  /** The edits that it has been played with. */
  readonly tried: Set<Edit>;
  /** A game that the case already had has none, unless the search has come upon it too. */
  plan?: Plan;
}

export function trialOf(trace: Trace, suite: CaseSuite): Trial {
  const { game, draws } = trace.transcript;
  const recording = recordingOf(trace.transcript, suite);
  const fixed = { ...game, player: undefined, input: recording.input, draws: draws?.map(fractionOf) };
  return { ...trace, game: fixed, recording, tried: new Set() };
}

/** The games that a case has before any is chosen. */
export function blindGames(each: Case, suite: CaseSuite): Game[] {
  return (suite.recordings?.[each.name] ?? []).map((recording) =>
    gameFor(each, { draws: [], ...recording }, suite),
  );
}

export function keyOf({ args, input, draws }: Game): string {
  return JSON.stringify([args, input, draws ?? []]);
}

export function shortestFirst(a: Trial, b: Trial): number {
  const sizeOf = ({ game: { args, input } }: Trial): number => [...args, ...input].join(" ").length;
  return a.game.input.length - b.game.input.length || sizeOf(a) - sizeOf(b);
}
