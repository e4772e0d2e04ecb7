import { HANDOUT as GOLD_DIGGER } from "../../reference/gold-digger/variation.js";
import type { Size } from "../../reference/grid.js";
import { HANDOUT as SCAT_SCOUT } from "../../reference/scat-scout/variation.js";
import { DEFAULT_LIMITS } from "../model/program.js";
import type { Definition } from "./assignment.js";
import { LENIENT } from "./built-in.js";

export const DEFAULTS = { games: 100, seed: 1, limits: DEFAULT_LIMITS } as const;

export const BUILT_INS = {
  "scat-scout": {
    ...DEFAULTS,
    kind: "scat-scout",
    games: scatScoutGames(SCAT_SCOUT),
    variation: SCAT_SCOUT,
    strict: LENIENT,
  },
  "gold-digger": { ...DEFAULTS, kind: "gold-digger", games: 300, variation: GOLD_DIGGER, strict: LENIENT },
} as const satisfies Record<string, Definition>;

/** Two games for each cell, one with scat in it and one that leaves it until last, beside the scouting and the other aims. */
export function scatScoutGames({ rows, columns }: Size): number {
  return 100 + Math.round(2.7 * rows * columns);
}

export function isBuiltIn(name: string): name is keyof typeof BUILT_INS {
  return Object.hasOwn(BUILT_INS, name);
}
