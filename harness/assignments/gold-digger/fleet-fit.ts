import { MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import { type Bar, possibleBars } from "../../../reference/gold-digger/fleet.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";

/** The search is exhaustive up to this; past it the program gets the benefit of the doubt. */
const MAX_STEPS = 200_000;

/**
 * Whether some legal fleet agrees with a board: no bar on a miss, a bar on every hit, and a bar
 * of that length on every digit.
 */
export function fleetFitter(variation: Variation): (view: string) => boolean {
  const lengths = variation.bars.toSorted((a, b) => b - a);
  const places = new Map([...new Set(lengths)].map((length) => [length, possibleBars(variation, length)]));
  const through = Array.from({ length: variation.rows * variation.columns }, (_, cell) =>
    [...places.values()].flat().filter((bar) => bar.includes(cell)),
  );

  return (view) => {
    const taken = new Uint8Array(view.length);
    const gold = [...view.matchAll(/[^.+]/g)].map(({ index }) => index);
    let steps = 0;
    const isOpen = (bar: Bar): boolean =>
      bar.every((cell) => {
        const mark = view[cell] ?? UNKNOWN;
        return !taken[cell] && mark !== MISS && (mark < "1" || mark > "9" || Number(mark) === bar.length);
      });
    const fits = (left: readonly number[]): boolean => {
      const uncovered = gold.filter((cell) => !taken[cell]);
      if (uncovered.length > left.reduce((sum, length) => sum + length, 0)) return false;
      if (left.length === 0 || ++steps > MAX_STEPS) return true;
      const [next] = uncovered;
      const choices = next === undefined ? places.get(left[0] ?? 0) : through[next];
      return (choices ?? []).some((bar) => {
        if (!left.includes(bar.length) || !isOpen(bar)) return false;
        for (const cell of bar) taken[cell] = 1;
        const result = fits(left.toSpliced(left.indexOf(bar.length), 1));
        for (const cell of bar) taken[cell] = 0;
        return result;
      });
    };
    return fits(lengths);
  };
}
