import seedrandom from "seedrandom";
import { fractionOf, RAND } from "../../judge/picks.js";
import type { Draw } from "../../model/program.js";

/** Up to this many, every value of a draw is tried. */
export const MOST_OPTIONS = 1000;
const PRESCRIBED = 200;
const TENTHS = 11;
/** One less than a multiple of 1 to 18, 20, 25, 50, 52 and 100, and nearly RAND_MAX: the top of `rand() % n` for those n. */
const TOP_OF_RAND = 2_144_141_999;

const MOST_LINES = 1e6;

/** A line of a game's output. With no line, the end of the turn. */
export interface Point {
  readonly turn: number;
  readonly line?: number;
}

/** Puts points in order. */
export function reachOf({ turn, line = MOST_LINES }: Point): number {
  return turn * (MOST_LINES + 1) + line;
}

/**
 * One program's draws as another's that asks for `ranges`. `rand() % n` follows the remainder, where
 * every other way of drawing follows the fraction.
 */
export function byRemainder(draws: readonly Draw[], ranges: readonly number[]): number[] {
  return draws.map((draw, n) => {
    const range = ranges[n] ?? ranges.at(-1) ?? 0;
    const follows = draw.range > 0 && range > 0 && (range === RAND || draw.range === RAND);
    return fractionOf(follows ? { range, value: draw.value % range } : draw);
  });
}

/** Draws for a program that takes a seed, which would otherwise deal the same game for the same arguments. */
export function seededFractions(seed: string): number[] {
  const random = seedrandom.alea(seed);
  return Array.from({ length: PRESCRIBED }, () => random());
}

/** The least and the greatest value of a draw, each with the value next to it. */
export function endsOf({ range }: Draw, steps: number): [end: number, inner: number][] {
  const whole = (value: number): number => fractionOf({ range, value });
  // Exactly 0 never comes up, and would fault `Math.ceil(Math.random() * 6)`.
  if (range === 0)
    return [
      [1e-9, 2.5 / steps],
      [1 - 1e-9, 1 - 2.5 / steps],
    ];
  const top = range === RAND ? TOP_OF_RAND : range - 1;
  return [
    [whole(0), whole(1)],
    [whole(top), whole(top - 1)],
  ];
}

/** The values that between them give all that a draw can lead to or, where they are more than `most`, a spread of them. */
export function optionsOf(range: number, steps: number, most = MOST_OPTIONS): number[] {
  const upTo = (length: number, end: number): number[] =>
    Array.from({ length }, (_, n) => Math.round((n * end) / (length - 1)));
  if (range === 0)
    return Array.from({ length: Math.min(steps, most) }, (_, n) => (n + 0.5) / Math.min(steps, most));
  if (range !== RAND) return upTo(Math.min(range, most), range - 1);
  // Remainders come first, and then what a division would need.
  const remainders = Math.min(steps / 2, most);
  return [...upTo(remainders + 1, remainders), ...upTo(TENTHS, TOP_OF_RAND).slice(1)];
}

/** The host does not see what a program makes of a fraction, or of `rand`. */
export function hasKnownRange(range: number): boolean {
  return range !== 0 && range !== RAND;
}

/** How many outcomes a draw can have. */
export function countOfOptions(range: number, steps: number): number {
  return hasKnownRange(range) ? range : steps / 2;
}
