import { groupBy } from "../../model/group-by.js";
import { type Bid, bidFor } from "./bids.js";
import type { ValueComparer } from "./likeness.js";
import type { Meanings } from "./meanings.js";
import { offersIn, takeFrom } from "./offers.js";
import type { Scene } from "./scenes.js";

/** One of the program's places has the values of one of the solution's. */
export interface Link {
  readonly slot: string;
  readonly place: string;
  /** Its words prove it. */
  readonly isNamed: boolean;
  /** Its values are mostly right. */
  readonly isSound: boolean;
}

/**
 * Finds where the program prints each of the solution's values. Places are taken in the order of how well they fit,
 * each for all the games at once, so that a program cannot be right in one place now and in another next time.
 */
export function learnLinks(scenes: readonly Scene[], meanings: Meanings, likeness: ValueComparer): Link[] {
  const offers = scenes.filter(({ isOpening }) => !isOpening).flatMap(offersIn);
  const dueCounts = new Map<string, number>();
  for (const { slot, values } of new Set(offers.flatMap(({ vacancies }) => vacancies)))
    dueCounts.set(slot, (dueCounts.get(slot) ?? 0) + values.length);
  const bids = [...groupBy(offers, ({ place }) => [place]).values()]
    .map((own) => bidFor(own, dueCounts, meanings, likeness))
    .filter(({ fit, twin }) => fit > 0 || twin)
    .sort(
      (a, b) =>
        Number(b.isNamed) - Number(a.isNamed) || b.fit - a.fit || Number(a.isUnlikely) - Number(b.isUnlikely),
    );
  const links: Link[] = [];
  for (const bid of bids) {
    const {
      isNamed,
      count,
      offers: [{ place }],
    } = bid;
    const { slots, hits, overflow, settle } = tryOut(bid, likeness);
    if (!isNamed && hits <= overflow && links.some(({ slot }) => slots.has(slot))) continue;
    settle();
    for (const slot of slots) links.push({ slot, place, isNamed, isSound: 2 * hits > count });
  }
  return links;
}

/** What would come of filling the vacancies that are left from one place. */
interface Filling {
  readonly slots: ReadonlySet<string>;
  readonly hits: number;
  /** How many of its values there would be no room for. */
  readonly overflow: number;
  settle(): void;
}

function tryOut({ offers, twin, mayFill, fitOf }: Bid, likeness: ValueComparer): Filling {
  const slots = new Set(twin ? [twin] : []);
  let [hits, overflow] = [0, 0];
  const trials = offers.map(({ values, vacancies }) => {
    const trial = vacancies
      .filter(mayFill)
      .sort((a, b) => fitOf(b.slot) - fitOf(a.slot))
      .map((vacancy) => ({ vacancy, open: [...vacancy.open] }));
    const misses = values.filter((value) => {
      const filled = trial.find(({ open }) => takeFrom(open, value, likeness) !== undefined);
      if (filled) slots.add(filled.vacancy.slot);
      return !filled;
    });
    hits += values.length - misses.length;
    return { trial, misses };
  });
  // A wrong value fills a vacancy too.
  for (const { trial, misses } of trials) {
    const own = trial.filter(({ vacancy }) => slots.has(vacancy.slot));
    if (own.length > 0) overflow += misses.filter(() => !own.some(({ open }) => open.shift())).length;
  }
  const settle = (): void => {
    for (const { vacancy, open } of trials.flatMap(({ trial }) => trial)) vacancy.open = open;
  };
  return { slots, hits, overflow, settle };
}
