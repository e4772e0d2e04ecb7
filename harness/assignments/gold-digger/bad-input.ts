import { notebook } from "../../judge/notebook.js";
import type { Review } from "../../judge/rules.js";
import type { Game, Transcript } from "../../model/program.js";
import { describeEnding } from "../../model/wording.js";
import { SEEN } from "./criteria.js";
import type { Reading } from "./reading.js";

const MISTAKES = ["left up", "99 99", "-1 -1"];

/** A good game with a mistake in place of the first cell, or of the first guess. */
export function badInputGames({ variation, typing }: Reading, good: Game): Game[] {
  if (typing.layout !== "a guess on each line") return [];
  const firstGuess = good.input.length - variation.guesses;
  return [
    { ...good, input: [MISTAKES[0] ?? "", ...good.input.slice(0, 2)] },
    ...MISTAKES.map((mistake) => ({ ...good, input: good.input.toSpliced(firstGuess, 0, mistake) })),
  ];
}

/** Undefined for a game with no such mistake in it. */
export function reviewBadInput({ game, input, ending }: Transcript): Review | undefined {
  const mistake = game.input.find((line) => MISTAKES.includes(line));
  if (mistake === undefined) return undefined;
  const notes = notebook();
  if (input.includes(mistake)) notes.saw(SEEN.badInput);
  if (input.includes(mistake) && ending.kind !== "waiting") {
    const summary = `Given ${JSON.stringify(mistake)}, your program ${describeEnding(ending)}.`;
    notes.charge("bad-input", "does not survive bad input", { turn: input.length }, () => ({ summary }));
  }
  return notes.review();
}
