import type { Explanation } from "../../judge/rules.js";
import { languageWithId } from "../../languages/index.js";
import type { Game, Transcript } from "../../model/program.js";
import type { LanguageId } from "../../model/submission.js";
import type { Pair } from "../outputs.js";
import type { Charge } from "./charges.js";

const [FIRST_RUNS, RUNS] = [2, 30];

/** Prescribed draws hide a generator that is never seeded, or always with one number. */
export async function sameEveryTime(
  pairs: readonly Pair[],
  language: LanguageId,
  play: (games: readonly Game[]) => Promise<Transcript[]>,
): Promise<Charge | undefined> {
  const [[recording, longest] = []] = pairs.toSorted(
    ([, a], [, b]) => (b.draws?.length ?? 0) - (a.draws?.length ?? 0),
  );
  if (!recording || !longest?.draws?.length) return undefined;
  const game = {
    ...longest.game,
    input: longest.input.slice(0, longest.draws[0]?.turn),
    player: undefined,
    draws: [],
  };
  const runs: Transcript[] = [];
  for (const length of [FIRST_RUNS, RUNS - FIRST_RUNS]) {
    runs.push(...(await play(Array.from({ length }, (_, n) => ({ ...game, entropy: runs.length + n + 1 })))));
    if (new Set(runs.map(({ draws, turns }) => JSON.stringify([draws, turns]))).size > 1) return undefined;
  }
  const [transcript] = runs;
  if (!transcript?.draws?.some(({ range }) => range !== 1)) return undefined;
  const explain = (): Explanation => ({
    summary: `In ${runs.length} runs your program drew the same random numbers every time.`,
    hint: languageWithId(language).seedingAdvice,
  });
  return { recording, transcript, difference: { cause: "unseeded", turn: transcript.input.length, explain } };
}
