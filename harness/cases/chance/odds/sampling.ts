import { groupBy, uniqueBy } from "../../../model/group-by.js";
import { isFirstSeen } from "../../../model/lists.js";
import type { Transcript } from "../../../model/program.js";
import { whyUnanswered } from "../../answers.js";
import { recordingOf } from "../../recording.js";
import type { Case } from "../../suite.js";
import type { Ruling } from "../charges.js";
import { type Fact, isValue } from "../facts/facts.js";
import { mayBeRenamed } from "../facts/names.js";
import { areAlike } from "../facts/partners.js";
import type { FactReader } from "../facts/reading.js";
import { type Materials, ruleOnMisses } from "../misses.js";
import { gamesFor } from "../own-games.js";
import { compareOdds, type Scope } from "./odds.js";
import { BEYOND_DOUBT, SUSPICIOUS } from "./statistics.js";

/** The samples grow only while the odds look wrong. */
const SAMPLES = [300, 1200, 3600];
const MOST_NOVELTIES = 12;

const RENAMED =
  "In this game the program has a word that the solution does not have, which may be another name for one of the solution's.";
const UNTOLD =
  "The program has its own words for the outcomes of a simulation, and its games do not show which stands for which.";

const TOLERATED =
  "The program's values do not come as often as the solution's, and the odds cannot show whether each is within the tolerance.";

export interface Sampling extends Materials {
  readonly free: ReadonlySet<string>;
  /** Something else looks wrong, so the samples grow in any case. */
  readonly isInDoubt: boolean;
  /** The program's first games with its own chance. */
  games(count: number): Promise<Transcript[]>;
}

/** Plays both programs many times, and compares how often each fact comes. A game that has anything new in it is explained too. */
export async function ruleOnOdds(each: Case, sampling: Sampling): Promise<Ruling> {
  const { book, reader, survey } = sampling;
  const { suite } = reader.judge.standard;
  // Until some game has gone alike, nobody knows which of its values stands for which.
  if (reader.judge.hasOwnWords && book.explainedIn(each).length === 0) return {};
  const words = await survey.words();
  const isUnsearchedAt = (place: string): boolean =>
    sampling.free.has(place.slice(0, place.lastIndexOf("|")));
  let doubted: Ruling = {};
  for (const size of SAMPLES) {
    const count = gamesFor(each, suite, size);
    const [own, theirs] = await Promise.all([sampling.games(count), survey.games(each, count)]);
    const novelties = noveltiesIn(
      own,
      book.attemptsIn(each).map(({ sought }) => sought),
      reader,
    );
    await book.add(novelties.map((transcript) => ({ each, transcript })));
    const ruling = novelties.length > 0 ? await ruleOnMisses(each, sampling) : {};
    if (ruling.charge || ruling.isAboutWords) return ruling;
    if (ruling.doubt) doubted = ruling;
    // A prompt that is not recognised cuts a game short, and later turns would seem rarer than they are.
    const last = Math.min(...own.filter(whyUnanswered).map(({ input }) => input.length));
    const inTime = (facts: readonly Fact[]): Fact[] => facts.filter(({ turn }) => turn < last);
    const given = own.map((game) => inTime(reader.ofProgram(game)));
    const due = theirs.map((game) => inTime(reader.ofSolution(recordingOf(game, suite))));
    const renamed = given.findIndex((facts) =>
      facts.some((fact) => isUnsearchedAt(fact.place) && mayBeRenamed(fact, reader.catalogue, words)),
    );
    if (renamed >= 0) return aboutWords(RENAMED, own[renamed] as Transcript);
    const wrong = compareOdds(given, due, scopeOf(each, sampling, given, due));
    // Each outcome has only a share of the games in which to show that it goes with the values.
    const isTooFew =
      count < (SAMPLES[0] as number) &&
      size === SAMPLES[0] &&
      sampling.free.size > 0 &&
      !due.flat().every(isValue);
    if (!sampling.isInDoubt && !isTooFew && (!wrong || wrong.chance > SUSPICIOUS)) break;
    if (!wrong || wrong.chance > BEYOND_DOUBT / SAMPLES.length / suite.cases.length) continue;
    const transcript = own[wrong.example] as Transcript;
    // Values that no search has hit do not show which of its own words stands for which outcome.
    const isOutcome = (place: string): boolean => reader.catalogue.messages.get(place)?.kind === "outcome";
    const isGuessed = given.flat().some(({ isGuess, place }) => isGuess && isOutcome(place));
    if (sampling.free.size > 0 && isGuessed && wrong.places.some(isOutcome))
      return aboutWords(UNTOLD, transcript);
    if (suite.compare.tolerance && wrong.places.some(isUnsearchedAt))
      return { doubt: { reason: TOLERATED, transcript, turn: transcript.input.length } };
    const difference = { cause: "odds", turn: transcript.input.length, explain: wrong.explain } as const;
    return { charge: { recording: recordingOf(transcript, suite), transcript, difference } };
  }
  return doubted;
}

function aboutWords(reason: string, transcript: Transcript): Ruling {
  return { doubt: { reason, transcript, turn: transcript.input.length }, isAboutWords: true };
}

/** The first games that fail, or say something that no explained game has said. */
function noveltiesIn(
  games: readonly Transcript[],
  explained: readonly Transcript[],
  reader: FactReader,
): Transcript[] {
  const keysIn = (game: Transcript): string[] => reader.keysIn(game);
  const isNew = isFirstSeen(explained.flatMap(keysIn));
  return games.filter((game) => keysIn(game).filter(isNew).length > 0).slice(0, MOST_NOVELTIES);
}

/** The solution's places that read the same in each of the program's games as in the game that explains it. */
function scopeOf(
  each: Case,
  { book, reader, free }: Sampling,
  given: readonly Fact[][],
  due: readonly Fact[][],
): Scope {
  const { odds = true } = reader.judge.standard.suite.compare;
  const own = new Set(given.flat().map(({ place }) => place));
  const isOpen = ({ place, tokens }: Fact): boolean => odds || (tokens.length === 0 && !own.has(place));
  const places = new Set(
    uniqueBy(due.flat(), ({ place }) => place)
      .filter(isOpen)
      .map(({ place }) => place),
  );
  const explained = book
    .explainedIn(each)
    .map(([recording, transcript]) => [reader.ofSolution(recording), reader.ofProgram(transcript)] as const);
  for (const both of explained) {
    const theirs = groupBy(both[0], ({ place }) => place);
    const mine = groupBy(both[1], ({ place }) => place);
    for (const place of new Set([...mine.keys(), ...theirs.keys()])) {
      const [a = [], b = []] = [theirs.get(place), mine.get(place)];
      if (a.length !== b.length || !a.every((fact, n) => areAlike(fact, b[n]))) places.delete(place);
    }
  }
  const orderOf = (facts: readonly Fact[]): string =>
    facts.flatMap(({ place }) => (places.has(place) ? place : [])).join("\n");
  return { places, free, isInOrder: explained.every(([theirs, mine]) => orderOf(theirs) === orderOf(mine)) };
}
