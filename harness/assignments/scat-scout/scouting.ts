import fc from "fast-check";
import type { Cell, Grid } from "../../../reference/grid.js";
import { draw, drawSeeds } from "../../judge/draw.js";
import type { Launch } from "../../judge/launch.js";

/** A launch whose yard is not yet known, and the order in which to walk over it until the game ends. */
export interface Scouting {
  readonly launch: Launch;
  readonly order: readonly Cell[];
}

/** Seeds that programs treat specially by mistake. */
export const AWKWARD_SEEDS: readonly number[] = [0, -4711, 2_147_483_647];

/**
 * Chance rarely gives a count of 6, 7 or 8, or a yard that one or two steps win. These seeds give
 * those yards, at 10 by 10, under the commonest ways of placing scat.
 */
export const RARE_YARD_SEEDS: Readonly<Record<string, readonly number[]>> = {
  "nextInt(10) == 0": [660, 5811, 1_196_407, 11, 30],
  "nextDouble() < 0.1": [542, 63_175, 3_200_143, 62, 207],
  "nextInt(100) < 10": [965, 46_613, 8_601_241, 732, 67],
  "ten pairs of nextInt(10)": [5102, 106_355, 10_881, 3184],
};

/** The first few are ordinary, since they serve to calibrate and are the likeliest to be reported. */
export function scoutingFor(grid: Grid, count: number, seed: number): Scouting[] {
  const special = [undefined, undefined, ...AWKWARD_SEEDS, ...Object.values(RARE_YARD_SEEDS).flat()];
  const ordinary = drawSeeds(count, seed).filter((each) => !special.includes(each));
  const seeds = [...ordinary.slice(0, 12), ...special, ...ordinary.slice(12)].slice(0, count);
  const orders = draw(fc.shuffledSubarray([...grid.cells], { minLength: grid.cells.length }), count, seed);
  return seeds.map((each, n) => ({
    launch: { args: each === undefined ? [] : [String(each)], entropy: n },
    order: orders[n] ?? [],
  }));
}
