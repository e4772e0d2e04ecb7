import { groupBy } from "../../../model/group-by.js";
import { remembered } from "../../../model/remembered.js";
import { likenessOf } from "../../../output/numbers.js";
import { isFormOf } from "../../../output/reading/spelling.js";
import { textOf } from "../../../output/reading/tokens.js";
import type { Catalogue } from "../../../output/solution/catalogue.js";
import { type Fact, isValue } from "./facts.js";

/** For each fact of the solution's, the program's that stands in its place, right or wrong. */
export type Partners = ReadonlyMap<Fact, Fact>;

/**
 * Lines up two games that may have drawn otherwise, turn by turn: by what is known of the program's messages, then by
 * words in common, then by order. It only steers the search, and the judge has the last word.
 */
export function partnersOf(due: readonly Fact[], given: readonly Fact[], catalogue: Catalogue): Partners {
  const partners = new Map<Fact, Fact>();
  const theirs = groupBy(given, ({ turn }) => String(turn));
  const areRivals = (one: Fact, other: Fact): boolean =>
    catalogue.messages
      .get(one.clause.key)
      ?.rivals.some((key) => other.places.some((place) => place.startsWith(`${key}|`))) ?? false;
  // `21 red` may be `red 21`.
  const isOtherPart = ({ clause: { key }, place, tokens: [token] }: Fact, other: Fact): boolean =>
    token?.kind !== other.tokens[0]?.kind &&
    catalogue.messages.get(key)?.slots.get(place.slice(key.length + 1))?.isRecord === true;
  for (const [turn, own] of groupBy(due, ({ turn }) => String(turn))) {
    const open = new Set(theirs.get(turn));
    const pair = (fact: Fact, other: Fact | undefined): void => {
      if (other && !partners.has(fact) && open.delete(other)) partners.set(fact, other);
    };
    const mayPair = (fact: Fact, other: Fact): boolean =>
      isValue(fact) === isValue(other) &&
      !isOtherPart(fact, other) &&
      (isValue(fact) ? !areRivals(fact, other) : !other.isGuess);
    // In a long turn, a message that has two forms must not be matched with a later round's.
    for (const [n, other] of [...open].entries()) {
      const fact = own[n];
      if (!fact || isOtherPart(fact, other) || !(other.places.includes(fact.place) || areForms(fact, other)))
        break;
      pair(fact, other);
    }
    for (const fact of own)
      pair(
        fact,
        partners.has(fact)
          ? undefined
          : [...open].find((other) => other.places.includes(fact.place) && !isOtherPart(fact, other)),
      );
    const alike = own
      .filter((fact) => isValue(fact) && !partners.has(fact))
      .flatMap((fact) =>
        [...open]
          .filter((other) => mayPair(fact, other))
          .map((other) => ({
            fact,
            other,
            share: shareOfWords(fact.clause.words.join(" "))(other.clause.words.join(" ")),
          })),
      );
    for (const { fact, other } of alike
      .filter(({ share }) => 3 * share >= 1)
      .sort((a, b) => b.share - a.share))
      pair(fact, other);
    for (const fact of own.filter((each) => !partners.has(each)))
      pair(
        fact,
        [...open].find((other) => mayPair(fact, other)),
      );
  }
  return partners;
}

/** Both are values, in messages that differ in one word, as `a` and `an` do, and in some value that may account for it. */
function areForms(one: Fact, other: Fact): boolean {
  const [{ words }, { words: others }] = [one.clause, other.clause];
  const valuesOf = ({ clause }: Fact): string => textOf(clause.fields.flatMap(({ values }) => values));
  return (
    isValue(one) &&
    isValue(other) &&
    words.length === others.length &&
    words.filter((word, n) => word !== others[n]).length === 1 &&
    valuesOf(one) !== valuesOf(other)
  );
}

/** From 0 to 1, for the words of two clauses. */
const shareOfWords = remembered((one: string) =>
  remembered((other: string): number => {
    const [words = [], others = []] = [one, other].map((text) => text.split(" ").filter(Boolean));
    const shared = words.filter((word) => others.some((each) => isFormOf(word, each)));
    return shared.length / Math.max(1, words.length, others.length);
  }),
);

/** A number may be written otherwise. */
export function areAlike(due: Fact, given: Fact | undefined, tolerance?: number): boolean {
  if (!given || due.text === given.text) return given !== undefined;
  const [one, other] = [due, given].map(({ tokens: [token, more] }) =>
    token?.kind === "number" && !more ? token.text : undefined,
  );
  return one !== undefined && other !== undefined && likenessOf(one, other, tolerance) !== undefined;
}
