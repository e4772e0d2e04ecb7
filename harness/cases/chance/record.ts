import type { Game, Transcript } from "../../model/program.js";
import { MOSTLY_ENDS, playersFor } from "../answers.js";
import { type Draft, gameFor } from "../generate.js";
import { recordingOf } from "../recording.js";
import type { Standard } from "../standard.js";
import { type Case, type Chance, isInteractive, type Recording, type Solution } from "../suite.js";
import { seededFractions } from "./draws.js";
import { endGoals, messageGoals } from "./goals.js";
import { stepsIn } from "./steps.js";

/** The games to choose from, for each one that is kept. */
const SURPLUS = 2;

/**
 * Plays a case that draws many times over. Keeps its first games, and the shortest that show each rare outcome.
 * A simulation gets only a `share` of the games, and no one draw of it matters.
 */
export async function recordWithChance(
  each: Case,
  drafts: readonly Draft[],
  share: number,
  seed: number,
  standard: Standard,
  solution: Solution,
  check: (transcript: Transcript) => unknown,
): Promise<{ recordings: Recording[]; chance: Chance }> {
  const { suite } = standard;
  const count = Math.ceil(share * each.count);
  const players = await playersFor(each, seed);
  const start = (n: number): Game => ({
    ...gameFor(each, drafts[n % drafts.length] as Draft, suite),
    closeInput: false,
    entropy: n + 1,
    draws: [],
  });
  const isSeeded = await drawsTheSame({ ...start(0), player: players(0) }, solution);
  const played = await solution(
    Array.from({ length: SURPLUS * count }, (_, n) => ({
      ...start(n),
      player: players(n),
      draws: isSeeded ? seededFractions(`${seed} ${n}`) : [],
    })),
  );
  played.forEach(check);
  const { sources = [], files = [] } = suite.solution ?? {};
  const steps = await stepsIn(
    sources,
    [...each.files, ...files],
    played.map((transcript) => ({ ...transcript, args: transcript.game.args })),
  );
  const ends = await endGoals(
    share < 1 ? [] : played,
    (n) => ({ ...start(n), player: players(n, undefined, MOSTLY_ENDS) }),
    steps,
    solution,
  );
  const record = (transcript: Transcript): Recording => ({
    ...recordingOf(
      {
        ...transcript,
        game: { ...transcript.game, input: isInteractive(each) ? transcript.input : transcript.game.input },
      },
      suite,
    ),
    draws: transcript.draws,
  });
  const seen = [...played, ...ends.map(({ transcript }) => transcript)];
  const messages = messageGoals(seen, await standard.learnFrom(seen.map(record)));
  const recordings = [
    ...played
      .slice(0, count)
      .map((transcript) => ({ ...record(transcript), scripted: transcript.game.input.length })),
    ...[...ends, ...messages].map(({ transcript, goal }) => ({ ...record(transcript), goal })),
  ];
  return { recordings, chance: { steps, isSeeded } };
}

async function drawsTheSame(game: Game, solution: Solution): Promise<boolean> {
  if (game.args.length === 0) return false;
  const played = await solution(Array.from({ length: 12 }, (_, entropy) => ({ ...game, entropy })));
  return new Set(played.map(({ draws }) => JSON.stringify(draws))).size === 1;
}
