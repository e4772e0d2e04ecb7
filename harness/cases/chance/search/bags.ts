import { groupBy } from "../../../model/group-by.js";
import { type Fact, isValue } from "../facts/facts.js";
import type { Dial, Panel } from "./dials.js";

/** How many there are of each value, and of each two in a row, as a card's rank and suit are. Their order is forgotten. */
export type Bag = ReadonlyMap<string, number>;

/** What a run prints in one message between a dial's draw and the next. `texts` stand in for those of its facts. */
export function bagOf(
  { facts, panel }: { readonly facts: readonly Fact[]; readonly panel: Panel },
  { reach }: Dial,
  message: string,
  texts: readonly (string | undefined)[] = facts.map(({ text }) => text),
): Bag {
  const end = panel.dials.find((dial) => dial.reach > reach)?.reach ?? Number.POSITIVE_INFINITY;
  const isIn = (fact: Fact): boolean =>
    isValue(fact) && fact.clause.key === message && fact.reach >= reach && fact.reach < end;
  const items = facts.flatMap((fact, n) =>
    isIn(fact)
      ? [`${texts[n]}`, ...(facts[n + 1]?.clause === fact.clause ? [`${texts[n]} ${texts[n + 1]}`] : [])]
      : [],
  );
  return new Map([...groupBy(items, (item) => item)].map(([item, { length }]) => [item, length]));
}

/** The first bag, with the second put in so many times. A count may be negative. */
export function added(bag: Bag, other: Bag, times: number): Bag {
  const sum = new Map(bag);
  for (const [item, count] of other) sum.set(item, (sum.get(item) ?? 0) + times * count);
  return new Map([...sum].filter(([, count]) => count !== 0));
}

/** What a bag has a positive count of. */
export function gainsIn(bag: Bag): Bag {
  return new Map([...bag].filter(([, count]) => count > 0));
}

export function sizeOf(bag: Bag): number {
  return [...bag.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}
