import { groupBy } from "../../../model/group-by.js";

/** What one game comes to in each of some measures. One that is missing is 0. */
export type Measures = ReadonlyMap<string, number>;

/** A measure that comes to `least` or more in a greater share of one sample than of the other. */
export interface Disparity {
  readonly measure: string;
  readonly least: number;
  /** In how many games of each sample it does. */
  readonly counts: readonly [number, number];
  /** At most how often two samples of one program would differ as much in anything. */
  readonly chance: number;
}

/** How often luck alone may get a right program charged, and how often looked at more closely. */
export const [BEYOND_DOUBT, SUSPICIOUS] = [1e-6, 0.05];

/** What fewer games have, or lack, cannot differ beyond doubt. Leaving it out spares the rest. */
const FEWEST = 16;

/** Tries each measure at each value that it takes. It assumes nothing of the games but that they are independent. */
export function greatestDisparity(
  ours: readonly Measures[],
  theirs: readonly Measures[],
): Disparity | undefined {
  const sizes = [ours.length, theirs.length] as const;
  const entries = [ours, theirs].flatMap((games, side) =>
    games.flatMap((game) => [...game].map(([measure, value]) => ({ measure, value, side, times: 1 }))),
  );
  const all = [...groupBy(entries, ({ measure }) => measure)].flatMap(([measure, own]) => {
    if (own.length < FEWEST) return [];
    const zeros = sizes.map((size, side) => ({
      value: 0,
      side,
      times: size - own.filter((each) => each.side === side).length,
    }));
    const falling = [...own, ...zeros].filter(({ times }) => times > 0).sort((a, b) => b.value - a.value);
    const counts: [number, number] = [0, 0];
    return falling.flatMap(({ value: least, side, times }, n): Disparity | [] => {
      counts[side as 0 | 1] += times;
      const both = counts[0] + counts[1];
      if (falling[n + 1]?.value === least || Math.min(both, sizes[0] + sizes[1] - both) < FEWEST) return [];
      const chance =
        2 *
        Math.min(
          chanceOfSoMany(counts[0], sizes[0], counts[1], sizes[1]),
          chanceOfSoMany(counts[1], sizes[1], counts[0], sizes[0]),
        );
      return { measure, least, counts: [...counts], chance };
    });
  });
  const [greatest] = all.sort((a, b) => a.chance - b.chance);
  return greatest && { ...greatest, chance: greatest.chance * all.length };
}

/** Fisher's exact test: how often luck alone gives the first sample so many of the two samples' hits, or more. */
export function chanceOfSoMany(hits: number, size: number, otherHits: number, otherSize: number): number {
  const all = hits + otherHits;
  let chance = 0;
  for (let own = hits; own <= Math.min(size, all); own++)
    chance += Math.exp(logWays(size, own) + logWays(otherSize, all - own) - logWays(size + otherSize, all));
  return chance;
}

const logFactorials = [0];

/** The logarithm of the number of ways to pick so many. */
function logWays(size: number, picked: number): number {
  for (let n = logFactorials.length; n <= size; n++)
    logFactorials.push(Number(logFactorials[n - 1]) + Math.log(n));
  return Number(logFactorials[size]) - Number(logFactorials[picked]) - Number(logFactorials[size - picked]);
}
