import type { Explanation, Unexplained } from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import { describeEnding } from "../../model/wording.js";
import { isWorded } from "../../output/terminal-text.js";
import type { Difference } from "../difference.js";
import type { Judge } from "../judge.js";
import type { Pair } from "../outputs.js";
import { isRecordable } from "../recording.js";
import type { Recording } from "../suite.js";

/** A game of the program's, and what it shows to be wrong. */
export interface Charge {
  readonly recording: Recording;
  readonly transcript: Transcript;
  readonly difference: Difference;
}

/** What becomes of a case with chance. With none of these, it passes. */
export interface Ruling {
  readonly charge?: Charge;
  readonly doubt?: Omit<Unexplained, "criterion">;
  /** The doubt is about what its words mean, so nothing else that rests on them can be charged. */
  readonly isAboutWords?: boolean;
  /** Why a pack cannot say. */
  readonly unchecked?: string;
}

/** A crash or a hang is a fault whatever was drawn. */
export function failure(recording: Recording, transcript: Transcript): Charge | undefined {
  if (isRecordable(transcript)) return undefined;
  const explain = (): Explanation => ({ summary: `Your program ${describeEnding(transcript.ending)}.` });
  return { recording, transcript, difference: { cause: "failure", turn: transcript.input.length, explain } };
}

/** `nearest` has the solution's game that went the same way for longest. */
export function impossible(nearest: Pair, transcript: Transcript, judge: Judge): Charge {
  const [recording, part] = nearest;
  const { difference } = judge.find(...nearest);
  const turn = difference?.turn ?? part.input.length;
  const when = turn === 0 ? "before any input" : `after line ${turn} of the input`;
  const explain = (): Explanation => ({
    summary: `Whatever the random numbers, the rules never give this game. ${
      difference
        ? `It goes wrong ${when}. What is expected below is from the nearest game that they do give.`
        : `Your program asks the wrong thing ${when}.`
    }`,
    exhibit: difference?.explain().exhibit,
  });
  return { recording, transcript, difference: { cause: "impossible", turn, explain } };
}

/** `transcript` is the program's game that came nearest to one of the solution's. */
export function never(recording: Recording, transcript: Transcript, games: number, judge: Judge): Charge {
  const { goal, input, turns } = recording;
  const { difference, lines } = judge.find(recording, transcript);
  const turn = difference?.turn ?? transcript.input.length;
  const earlier = turns[turn]?.split("\n").filter(isWorded)[lines?.().expected ?? 0]?.trim();
  const text = turn < input.length ? earlier : goal?.text;
  const when =
    turn === 1 ? `after the input ${input[0]}` : turn === 0 ? "at the start" : "at this point of a game";
  const explain = (): Explanation => ({
    summary: `In ${games} games your program never printed "${text}" ${when}, which the rules make possible. The nearest game is shown.`,
    exhibit: difference?.explain().exhibit,
  });
  return {
    recording,
    transcript,
    difference: { cause: "unreached", turn: Math.min(turn, transcript.input.length), explain },
  };
}

/** Holds a submission, with the game that it is about. */
export function doubt(reason: string, [recording, transcript]: Pair, judge: Judge): Ruling {
  const { difference } = judge.find(recording, transcript);
  return {
    doubt: {
      reason,
      transcript,
      turn: difference?.turn ?? transcript.input.length,
      exhibit: difference?.explain().exhibit,
    },
  };
}
