import seedrandom from "seedrandom";
import type { Game, Transcript } from "../../model/program.js";
import { MOSTLY_ENDS, playersFor } from "../answers.js";
import { type Draft, gameFor } from "../generate.js";
import { recordingOf } from "../recording.js";
import type { Standard } from "../standard.js";
import { type Case, type Chance, isInteractive, type Recording, type Solution } from "../suite.js";
import { drawingHabitsOf, type Point } from "./draws.js";
import { endGoals, messageGoals, upTo } from "./goals.js";
import { search } from "./search.js";

/** The games to choose from, for each one that is kept. */
const SURPLUS = 2;
const PRESCRIBED = 200;
const SELF_CHECKS = 3;

/** Plays a case that draws many times over. Keeps its first games, and the shortest that show each rare outcome. */
export async function recordWithChance(
  each: Case,
  drafts: readonly Draft[],
  seed: number,
  standard: Standard,
  solution: Solution,
  check: (transcript: Transcript) => unknown,
): Promise<{ recordings: Recording[]; chance: Chance }> {
  const { suite } = standard;
  const { steps } = await drawingHabitsOf(suite.solution?.sources ?? []);
  const players = await playersFor(each, seed);
  const start = (n: number): Game => ({
    ...gameFor(each, drafts[n % drafts.length] as Draft, suite),
    closeInput: false,
    entropy: n + 1,
    draws: [],
  });
  const isSeeded = await drawsTheSame({ ...start(0), player: players(0) }, solution);
  // A seeded solution would otherwise deal the same game for the same arguments.
  const fractions = (n: number): number[] => {
    const random = seedrandom.alea(`${seed} ${n}`);
    return Array.from({ length: isSeeded ? PRESCRIBED : 0 }, () => random());
  };
  const played = await solution(
    Array.from({ length: SURPLUS * each.count }, (_, n) => ({
      ...start(n),
      player: players(n),
      draws: fractions(n),
    })),
  );
  played.forEach(check);
  const ends = await endGoals(
    played,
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
      .slice(0, each.count)
      .map((transcript) => ({ ...record(transcript), scripted: transcript.game.input.length })),
    ...[...ends, ...messages].map(({ transcript, goal }) => ({ ...record(transcript), goal })),
  ];
  return {
    recordings,
    chance: { steps, isSeeded, isSearchable: await findsItsOwn(played, steps, standard, solution) },
  };
}

async function drawsTheSame(game: Game, solution: Solution): Promise<boolean> {
  const played = await solution(Array.from({ length: 12 }, (_, entropy) => ({ ...game, entropy })));
  return game.args.length > 0 && new Set(played.map(({ draws }) => JSON.stringify(draws))).size === 1;
}

/** A search that cannot find the solution's own games again proves nothing about a student's. */
async function findsItsOwn(
  played: readonly Transcript[],
  steps: number,
  standard: Standard,
  solution: Solution,
): Promise<boolean> {
  for (const whole of played.filter(({ draws }) => draws?.length).slice(0, SELF_CHECKS)) {
    const target = upTo(whole, (whole.draws?.[0]?.turn ?? 0) + 2);
    const wrongAt = (other: Transcript): Point | undefined => {
      const { turn } = standard.compare(recordingOf(target, standard.suite), other) ?? {};
      return turn === undefined
        ? undefined
        : { turn, line: standard.firstWrongLine(target.turns[turn], other.turns[turn]) };
    };
    const found = await search({ play: solution, steps, wrongAt }, { ...target.game, entropy: -1 }, []);
    if (found.kind !== "found") return false;
  }
  return true;
}
