import { groupBy } from "../../model/group-by.js";
import { type Clause, hasValues, isProse } from "../reading/clauses.js";
import { isFormOf } from "../reading/spelling.js";
import type { Message, Statement } from "../solution/message.js";
import type { Scene } from "./scenes.js";

/** What is left of one scene once all that words prove is set aside. */
export interface Leftovers {
  readonly scene: Scene;
  /** The outcomes that no clause is proved to state. */
  readonly due: readonly Statement[];
  /** The clauses that could state them. */
  readonly given: readonly Clause[];
}

/** One of the program's own messages, and the outcomes in whose place it is printed. */
export interface Rewording {
  readonly messages: readonly Message[];
  /** It is never printed without them. */
  readonly isUnanimous: boolean;
  /** Its words are those of another outcome, so nobody needs to be asked. */
  readonly isSwapped: boolean;
}

/** By the prompt that was just answered and the clause's key. */
export type Rewordings = ReadonlyMap<string, Rewording>;

export function rewordingKey({ context }: Scene, { key }: Clause): string {
  return `${context}\n${key}`;
}

/** A game that is only there to learn from settles ties, and no more. */
const WEIGHT_OF_VARIED = 1e-3;

/** Pairs the program's own messages with the outcomes that they come with. Whether they mean them is a question. */
export function learnRewordings(all: readonly Leftovers[]): Rewordings {
  const contexts = groupBy(all, ({ scene }) => [scene.context]);
  return new Map(
    [...contexts.values()].flatMap((own) => (own.some(({ due }) => due.length > 0) ? inContext(own) : [])),
  );
}

interface Pairing {
  readonly clause: Clause;
  readonly message: Message;
  /** How often they come together, and how nearly always. */
  readonly together: number;
  readonly fit: number;
  readonly isAlways: boolean;
}

function inContext(all: readonly Leftovers[]): [string, Rewording][] {
  const weigh = (some: readonly Leftovers[] = []): number =>
    some.reduce((sum, { scene }) => sum + (scene.isVaried ? WEIGHT_OF_VARIED : 1), 0);
  const withMessage = groupBy(all, ({ due }) => due.map(({ key }) => key));
  const withClause = groupBy(all, ({ given }) => given.map(({ key }) => key));
  const pairings = [...withClause].flatMap(([key, own]) =>
    [...groupBy(own, ({ due }) => due.map(({ key }) => key))].map(([other, both]): Pairing => {
      const { due, given } = both[0] as Leftovers;
      const [at, dueAt] = [
        given.findIndex((each) => each.key === key),
        due.findIndex((each) => each.key === other),
      ];
      const [clause, statement] = [given[at] as Clause, due[dueAt] as Statement];
      const countsAgree = both.filter(({ due, given }) => countOf(due, other) === countOf(given, key));
      const share = (weigh(both) + weigh(countsAgree)) / (weigh(own) + weigh(withMessage.get(other)));
      // Where the games cannot tell, words in common do, and then the order.
      const common = clause.words.filter((word) =>
        statement.words.some((each) => isFormOf(each, word)),
      ).length;
      const nudge = WEIGHT_OF_VARIED ** 2 * (common - Math.abs(at - dueAt) / (given.length + due.length));
      return {
        clause,
        message: statement.message,
        together: weigh(both),
        fit: share + nudge,
        isAlways: both.length === own.length,
      };
    }),
  );
  const ranked = pairings.toSorted((a, b) => b.fit - a.fit);
  const byClause = groupBy(ranked, ({ clause }) => [clause.key]);
  // A clause may stand for two outcomes that come together, but not for one now and another next time.
  const possible = ranked.filter(({ clause, together, message }) => {
    const best = byClause.get(clause.key)?.[0] as Pairing;
    const comeTogether = withClause
      .get(clause.key)
      ?.some(({ due }) => countOf(due, message.key) * countOf(due, best.message.key) > 0);
    // A message with a value that mostly comes without the outcome is about that value.
    const isIncidental = hasValues(clause) && 2 * together <= weigh(withClause.get(clause.key));
    return together >= best.together && comeTogether && !isIncidental;
  });
  const needed = new Set(
    all.flatMap(({ due, given }) =>
      due.flatMap(
        ({ message }) =>
          possible.find((each) => each.message === message && countOf(given, each.clause.key) > 0) ?? [],
      ),
    ),
  );
  // Words that differ nearly every time are computed, and no way of saying one thing.
  const voices = groupBy([...needed], ({ message }) => [message.key]);
  for (const [key, own] of voices)
    if (own.length > 2 && 2 * own.length > Number(withMessage.get(key)?.length))
      for (const each of own) needed.delete(each);
  // Its other sentences belong to it, and come just as often.
  const company = (key: string): string =>
    withClause
      .get(key)
      ?.map((each) => `${all.indexOf(each)} ${countOf(each.given, key)}`)
      .join() ?? "";
  const taken = new Set([...needed].map(({ clause }) => clause.key));
  const attached = [...needed].flatMap((pairing) =>
    [...byClause.values()].flatMap(([best]) =>
      best?.message === pairing.message &&
      isProse(best.clause) &&
      !taken.has(best.clause.key) &&
      company(best.clause.key) === company(pairing.clause.key)
        ? best
        : [],
    ),
  );
  const swapped = swappedIn([...needed]);
  return [...groupBy([...needed, ...attached], ({ clause }) => [clause.key]).values()].map((own) => [
    rewordingKey((all[0] as Leftovers).scene, (own[0] as Pairing).clause),
    {
      messages: [...new Set(own.map(({ message }) => message))],
      isUnanimous: own.every(({ isAlways }) => isAlways),
      isSwapped: own.some((pairing) => swapped.has(pairing)),
    },
  ]);
}

/**
 * Two of the program's messages are swapped where all that tells the first from the second is what tells the second's
 * outcome. The solution's sentence about another subject may be its converse, as `The original is longer` is.
 */
function swappedIn(pairings: readonly Pairing[]): Set<Pairing> {
  const without = (words: readonly string[], others: readonly string[]): string[] =>
    words.filter((word) => !others.includes(word));
  const areSwapped = (one: Pairing, other: Pairing): boolean => {
    const [mine, theirs] = [one.clause.words, other.clause.words];
    const own = without(mine, theirs);
    const areSiblings =
      one.message.rivals.includes(other.message.key) &&
      own.length > 0 &&
      own.length < mine.length &&
      own.length === without(theirs, mine).length;
    const mayBeConverse = mine.some((word) => one.message.example.words.includes(word));
    return areSiblings && !mayBeConverse && without(own, other.message.example.words).length === 0;
  };
  return new Set(
    pairings.flatMap((one) => pairings.flatMap((other) => (areSwapped(one, other) ? [one, other] : []))),
  );
}

function countOf(clauses: readonly Clause[], key: string): number {
  return clauses.filter((clause) => clause.key === key).length;
}
