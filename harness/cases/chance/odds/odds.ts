import type { Explanation } from "../../../judge/rules.js";
import { groupBy } from "../../../model/group-by.js";
import { isFirstSeen } from "../../../model/lists.js";
import { placesIn } from "../../../output/numbers.js";
import { masked } from "../../../output/reading/clauses.js";
import { type Fact, isValue } from "../facts/facts.js";
import { type Disparity, greatestDisparity, type Measures } from "./statistics.js";

/** The facts of each of some games. */
export type Sample = readonly (readonly Fact[])[];

/** Something that comes more or less often in a program's games than in the solution's. */
export interface WrongOdds {
  /** At most how often luck alone would give such a difference. */
  readonly chance: number;
  /** Which of the program's games shows it best. */
  readonly example: number;
  /** The solution's places that it is about. */
  readonly places: readonly string[];
  explain(): Explanation;
}

/** What can be compared of the two programs' games. */
export interface Scope {
  readonly places: ReadonlySet<string>;
  /** Both print those places in the same order. */
  readonly isInOrder?: boolean;
  /** The keys of the messages that are looked at in detail. */
  readonly free?: ReadonlySet<string>;
}

/** What is measured of one place's texts in a game, and how to say that it came to some number. */
const MEASURES: Readonly<Record<string, { of?(texts: readonly string[]): number; says: string }>> = {
  times: { of: (texts) => texts.length, says: "came {} times" },
  first: { of: ([text]) => Number(text) || 0, says: "began with {}" },
  sum: {
    of: (texts) => Number(texts.reduce((sum, text) => sum + (Number(text) || 0), 0).toFixed(6)),
    says: "had values that add up to {}",
  },
  letters: {
    of: (texts) => texts.filter((text) => Number.isNaN(Number(text))).join("").length,
    says: "had words with {} letters in all",
  },
  rises: {
    of: (texts) => countPairs(texts, (one, next) => (Number(next) - Number(one) || Number(next > one)) > 0),
    says: "had a value above the one before it {} times",
  },
  stays: {
    of: (texts) => countPairs(texts, (one, next) => one === next),
    says: "had a value twice in a row {} times",
  },
  peak: {
    of: (texts) => {
      const numbers = texts.map(Number).filter((number) => !Number.isNaN(number));
      return numbers.indexOf(numbers.reduce((most, each) => Math.max(most, each), -Infinity)) + 1;
    },
    says: "had its greatest value in position {}",
  },
  twins: { says: "had a value of its turn again {} times" },
  repeats: { of: (texts) => texts.length - new Set(texts).size, says: "repeated a value {} times" },
};
const ECHO = "repeated the value that stands";
const MOST_ROWS = 15;
const MOST_DETAILED = 100;

/** The greatest difference between the two. */
export function compareOdds(
  given: Sample,
  due: Sample,
  { places, isInOrder, free }: Scope,
): WrongOdds | undefined {
  const textOf = rounder(given, due);
  const unsearched = new Set(due.flat().flatMap(({ clause, place }) => (free?.has(clause.key) ? place : [])));
  const measuresOf = (all: readonly Fact[]): Measures => {
    const compared = all.filter(({ place }) => places.has(place));
    // The two may print their results in different orders.
    const facts = [...groupBy(compared, ({ place }) => place)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, own]) => own);
    const isNew = isFirstSeen<string>();
    const twins = facts.filter((fact) => isValue(fact) && !isNew(`${fact.turn} ${textOf(fact)}`));
    const counts = (some: readonly Fact[], nameOf: (fact: Fact) => string) =>
      [...groupBy(some, (fact) => `${fact.place}\n${nameOf(fact)}`)].map(
        ([measure, { length }]) => [measure, length] as const,
      );
    const byPlace = groupBy(facts, ({ place }) => place);
    const measured = [...byPlace].flatMap(([place, own]) =>
      Object.entries(MEASURES).map(([name, { of }]) => ({ place, name, value: of?.(own.map(textOf)) ?? 0 })),
    );
    const whole = measured.map(({ place, name, value }) => [`${place}\n${name}`, value] as const);
    const details = [...byPlace].flatMap(([place, own]) =>
      (unsearched.has(place) ? detailsOf(own, textOf) : []).map((says) => [`${place}\n${says}`, 1] as const),
    );
    // No search has checked that these values go with the game's outcomes, or with each other.
    const joint = summariesIn(byPlace, unsearched).flatMap((summary) =>
      measured.flatMap(({ place, name, value }) =>
        unsearched.has(place) && place !== summary.place
          ? [[[place, name, "", summary.place, textOf(summary)].join("\n"), value] as const]
          : [],
      ),
    );
    const values = counts(facts.filter(isValue), (fact) => `times\n${textOf(fact)}`);
    const echoes = echoesIn(isInOrder ? compared : [], textOf);
    const related = [
      ...counts(twins, () => "twins"),
      ...counts([...echoes.keys()], (fact) => `${ECHO} ${echoes.get(fact)} back`),
    ];
    return new Map(
      [...values, ...whole, ...details, ...joint, ...related].filter(([, value]) => value !== 0),
    );
  };
  const measured = given.map(measuresOf);
  const disparity = greatestDisparity(measured, due.map(measuresOf));
  if (!disparity) return undefined;
  const { measure, least, counts, chance } = disparity;
  const isMore = counts[0] / given.length > counts[1] / due.length;
  const example = measured.findIndex((game) => (game.get(measure) ?? 0) >= least === isMore);
  const [place = "", , , other = place] = measure.split("\n");
  return {
    chance,
    example,
    places: [place, other],
    explain: () => explainOdds(disparity, [given, due], textOf),
  };
}

/** What may sum up a game's other values: an outcome, or a value that is alone in its place. */
function summariesIn(byPlace: ReadonlyMap<string, readonly Fact[]>, unsearched: ReadonlySet<string>): Fact[] {
  return [...byPlace].flatMap(([place, [fact, more]]) =>
    fact && (!isValue(fact) || (!more && unsearched.has(place))) ? fact : [],
  );
}

function countPairs(texts: readonly string[], test: (one: string, next: string) => boolean): number {
  return texts.slice(1).filter((next, n) => test(texts[n] as string, next)).length;
}

/** How many values back each value last came. That tells which of two teams won, whatever their names. */
function echoesIn(facts: readonly Fact[], textOf: (fact: Fact) => string): Map<Fact, number> {
  const [echoes, lastAt] = [new Map<Fact, number>(), new Map<string, number>()];
  for (const [n, fact] of facts.filter(isValue).entries()) {
    const last = lastAt.get(textOf(fact));
    if (last !== undefined) echoes.set(fact, n - last);
    lastAt.set(textOf(fact), n);
  }
  return echoes;
}

/** What is so of one place's values in a game: which stands where, whether a number is whole, and what a word is made of. */
function detailsOf(facts: readonly Fact[], textOf: (fact: Fact) => string): string[] {
  const sortOf = (character: string): string =>
    /\d/.test(character) ? "a digit" : /\p{L}/u.test(character) ? "a letter" : "a symbol";
  return facts
    .slice(0, MOST_DETAILED)
    .flatMap((fact, n) => [
      `had "${textOf(fact)}" as value number ${n + 1}`,
      ...(Number.isInteger(Number(textOf(fact))) ? [`had a whole number as value number ${n + 1}`] : []),
      ...fact.tokens.flatMap(({ kind, text }) =>
        kind === "word"
          ? [...text].flatMap((each, at) => [
              `had "${each}" in it`,
              `had ${sortOf(each)} as character number ${at + 1}`,
            ])
          : [],
      ),
    ]);
}

/** One of the two may print more places than the other. */
function rounder(...samples: Sample[]): (fact: Fact) => string {
  const places = samples.map((sample) => {
    const most = new Map<string, number>();
    for (const { place, tokens } of sample.flat())
      if (tokens[0]?.kind === "number")
        most.set(
          place,
          Math.max(most.get(place) ?? 0, tokens[0].text.includes(".") ? placesIn(tokens[0].text) : 0),
        );
    return most;
  });
  return ({ place, text }) => {
    if (!text.includes(".") || Number.isNaN(Number(text))) return text;
    return String(Number(Number(text).toFixed(Math.min(...places.map((most) => most.get(place) ?? 20), 20))));
  };
}

function explainOdds(
  { measure, least, counts }: Disparity,
  samples: readonly [Sample, Sample],
  textOf: (fact: Fact) => string,
): Explanation {
  const [place, name = "", text, other, otherText] = measure.split("\n");
  const [given, due] = samples.map((sample) => sample.flat()) as [Fact[], Fact[]];
  const fact = [...due, ...given].find((each) => each.place === place) as Fact;
  const quoted = (each: Fact, value = "..."): string =>
    masked([each.clause], ({ values }) =>
      values.includes(each.tokens[0] as Fact["tokens"][number])
        ? values.length > 1 && value !== "..."
          ? `... ${value} ...`
          : value
        : "...",
    );
  const [ours, theirs] = counts.map(
    (count, side) => `${Math.round((100 * count) / (samples[side] as Sample).length)}%`,
  );
  const happened =
    name === "times" && least === 1
      ? "came"
      : (MEASURES[name]?.says ?? (least > 1 ? `${name}, {} times,` : name)).replace("{}", `${least} or more`);
  const company = [...due, ...given].find((each) => each.place === other);
  const together = company ? `, together with "${quoted(company, otherText)}",` : "";
  // A value stands beside the others of its place, and an outcome beside the other outcomes.
  const rowOf = (each: Fact): string | [] =>
    isValue(fact)
      ? each.place === place
        ? textOf(each)
        : []
      : isValue(each) || each.isGuess
        ? []
        : each.place;
  const [own, solutions] = [given, due].map((facts) => groupBy(facts, rowOf));
  const rows = [...groupBy([...due, ...given], rowOf)]
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([row, [each]]) => {
      const [mine, theirs] = [own, solutions].map((side) => String(side?.get(row)?.length ?? 0));
      return `${mine?.padStart(5)}  ${theirs?.padStart(8)}  ${quoted(each, row)}`;
    });
  return {
    summary: `The odds are not the solution's. "${quoted(fact, text || undefined)}" ${happened}${together} in ${ours} of your program's ${samples[0].length} games, and in ${theirs} of the solution's. Luck cannot account for that. One of your games is shown.`,
    exhibit:
      rows.length <= MOST_ROWS && !name.startsWith(ECHO) && !company
        ? { kind: "lines", rows: ["yours  solution", ...rows].map((row) => ({ kind: "same", text: row })) }
        : undefined,
  };
}
