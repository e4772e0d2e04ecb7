import { groupBy } from "../../model/group-by.js";
import { tokensOf } from "../../output/reading/tokens.js";
import type { Case } from "../suite.js";
import type { Casebook } from "./casebook.js";
import { doubt, failure, impossible, type Ruling } from "./charges.js";
import { type Attempt, PATIENCE } from "./explainer.js";
import { isValue } from "./facts/facts.js";
import { mayBeRenamed } from "./facts/names.js";
import type { FactReader } from "./facts/reading.js";
import { BEYOND_DOUBT, chanceOfSoMany, SUSPICIOUS } from "./odds/statistics.js";
import type { ChanceSurvey, Trust } from "./survey.js";

/** So many games of the solution's may be spent on one case's misses. */
const BUDGET = 6000;
/** So many of the shortest are searched with the utmost patience. */
const SHORTEST = 2;
/** Fewer values could stand in some other line by luck. */
const TELLING_VALUES = 3;

const NOT_FOUND =
  "No random numbers were found with which the solution plays this game, but not all could be tried.";
const NOT_UNDERSTOOD =
  "No game of the solution's was found to fit this one, in which the program says something that is not understood.";
const UNSEARCHABLE =
  "The solution's random numbers cannot be searched, as happens in a long simulation or where its generator cannot be watched, so this game could not be checked.";

export interface Materials {
  readonly book: Casebook;
  readonly reader: FactReader;
  readonly survey: ChanceSurvey;
}

/**
 * Rules on the games that no draws of the solution's have explained. That counts only as far as the search can be
 * trusted. `scale` times the usual effort goes into it, and with 0 only a proof is looked for.
 */
export async function ruleOnMisses(
  each: Case,
  { book, reader, survey }: Materials,
  scale = 1,
): Promise<Ruling> {
  const misses = (): Attempt[] =>
    book
      .attemptsIn(each)
      .filter((attempt) => !book.isExplained(attempt))
      .sort((a, b) => lengthOf(a) - lengthOf(b));
  const [crash] = misses().flatMap(({ pair: [recording], sought }) => failure(recording, sought) ?? []);
  if (crash || misses().length === 0) return { charge: crash };
  const words = await survey.words();
  const isUnderstood = (attempt: Attempt): boolean => understands(attempt, reader, words);
  // Words that were learnt from games that only partly go alike may have been learnt wrongly.
  const isShaky = (): boolean =>
    reader.judge.hasOwnWords &&
    (book.explainer.freeIn(each).size > 0 ||
      isMisread(book.attemptsIn(each), reader) ||
      misses().some(printsTheWrongLine));
  const chargeFor = (attempt: Attempt): Ruling => {
    book.faulty.add(attempt.stuckAt);
    return { charge: impossible(attempt.pair, attempt.sought, reader.judge) };
  };
  const isProof = async (attempt: Attempt): Promise<boolean> =>
    (attempt.kind === "impossible" || (attempt.kind === "unknown" && book.faulty.has(attempt.stuckAt))) &&
    !isShaky() &&
    isUnderstood(attempt) &&
    (await survey.trustIn(each, 1).then((trust) => isSound(trust) && isNeverMissed(attempt, trust)));

  for (const miss of misses().slice(0, SHORTEST)) {
    const attempt = await book.deepen(miss, scale > 0 ? PATIENCE.utmost : PATIENCE.usual);
    if (await isProof(attempt)) return chargeFor(attempt);
  }
  if (scale === 0 || misses().length === 0) return {};
  // The games are taken in their order, so that those which have been searched in full are a fair sample.
  const [trust, confirmed] = [await survey.trustIn(each, scale), [] as Attempt[]];
  // Without games that go alike, neither its rules nor its words can be judged.
  if (!isSearchable(trust)) return doubt(UNSEARCHABLE, (misses()[0] as Attempt).pair, reader.judge);
  let [games, cost] = [0, 0];
  for (const earlier of book.attemptsIn(each)) {
    // Where most are missed, a few more will settle it.
    if (cost > scale * BUDGET * (2 * confirmed.length > games ? 2 : 1)) break;
    games++;
    const attempt = book.isExplained(earlier) ? undefined : await book.deepen(earlier, PATIENCE.usual);
    cost += attempt ? attempt.cost - earlier.cost : 0;
    if (!attempt || attempt.kind === "found") continue;
    confirmed.push(attempt);
    if (await isProof(attempt)) return chargeFor(attempt);
    const alike = confirmed
      .filter((other) => other.stuckAt === attempt.stuckAt && isUnderstood(other))
      .sort((a, b) => lengthOf(a) - lengthOf(b));
    if (alike[0] && chanceOf(alike[0], alike, games, trust) < BEYOND_DOUBT / confirmed.length && !isShaky())
      return chargeFor(alike[0]);
  }
  const isSuspect = (miss: Attempt): boolean =>
    isNeverMissed(miss, trust) || chanceOf(miss, confirmed, games, trust) < SUSPICIOUS / 10;
  for (const suspect of misses().filter(isSuspect)) {
    const attempt = await book.deepen(suspect, PATIENCE.utmost);
    if (await isProof(attempt)) return chargeFor(attempt);
    if (attempt.kind === "found") continue;
    const isAboutWords =
      !isUnderstood(attempt) || (reader.judge.hasOwnWords && misses().some(printsTheWrongLine));
    return { ...doubt(isAboutWords ? NOT_UNDERSTOOD : NOT_FOUND, attempt.pair, reader.judge), isAboutWords };
  }
  return {};
}

/** Where most games seem to have a message of their own, some value is being taken for text. */
function isMisread(attempts: readonly Attempt[], reader: FactReader): boolean {
  const sightings = groupBy(attempts, ({ sought }) => [...new Set(reader.keysIn(sought))]);
  const peculiar = new Set([...sightings.values()].flatMap((all) => (all.length === 1 ? all : [])));
  return 2 * peculiar.size > attempts.length;
}

/** The line that is said to be wrong has several values, and the program prints just those, so its words were learnt wrongly. */
function printsTheWrongLine({ nearest: { facts, gap }, sought }: Attempt): boolean {
  const { clause, turn = 0 } = facts[gap?.at ?? -1] ?? {};
  const due = clause?.tokens.filter(({ isValue }) => isValue).map(({ text }) => text) ?? [];
  const valuesIn = (line: string): string[] =>
    tokensOf(line).flatMap(({ kind, text }) => (kind === "number" || due.includes(text) ? text : []));
  return (
    turn === gap?.turn &&
    new Set(due).size >= TELLING_VALUES &&
    (sought.turns[turn] ?? "").split("\n").some((line) => valuesIn(line).join() === due.join())
  );
}

/** How often the search would miss so many of a right program's games at one message. */
function chanceOf({ stuckAt }: Attempt, misses: readonly Attempt[], games: number, trust: Trust): number {
  const countIn = (attempts: readonly Attempt[]): number =>
    attempts.filter((each) => each.stuckAt === stuckAt).length;
  return chanceOfSoMany(countIn(misses), games, countIn(trust.misses), trust.games);
}

export function isSearchable({ games, misses }: Trust): boolean {
  return 2 * misses.length <= games;
}

/** A search that has ruled out one of the solution's own games proves nothing by ruling out another. */
function isSound(trust: Trust): boolean {
  return isSearchable(trust) && trust.misses.every(({ kind }) => kind !== "impossible");
}

function isNeverMissed({ stuckAt }: Attempt, { misses }: Trust): boolean {
  return misses.every((miss) => miss.stuckAt !== stuckAt);
}

/**
 * Words that are used now for one outcome and now for another are a fault only where the values leave no choice of outcome.
 * A word that the solution has never heard of may be another name for one of its own, as `K` is for `King`.
 */
function understands(
  { pair, hasSlack, nearest: { facts, gap } }: Attempt,
  reader: FactReader,
  words: ReadonlySet<string>,
): boolean {
  const [due, given] = [facts[gap?.at ?? -1], gap?.wants[gap.at]];
  const isRenamed =
    (due &&
      isValue(due) &&
      words.has(due.text) &&
      /^\p{L}+$/u.test(given ?? "") &&
      !words.has(given ?? "")) ||
    reader.ofProgram(pair[1]).some((fact) => mayBeRenamed(fact, reader.catalogue, words));
  return !isRenamed && !reader.judge.find(...pair).isUnsure && (!hasSlack || reader.understands(pair[1]));
}

function lengthOf({ nearest: { gap }, sought }: Attempt): number {
  // A game with no prescribed draws is simpler to play again.
  return 2 * (gap?.turn ?? sought.input.length) + Number(Boolean(sought.game.draws?.length));
}
