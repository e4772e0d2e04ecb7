import type { Dialogue } from "../../reference/dialogue.js";
import { computerWith, type Opponent } from "../../reference/gold-digger/computer.js";
import { goldDigger } from "../../reference/gold-digger/dialogue.js";
import type { Variation } from "../../reference/gold-digger/variation.js";
import { seededScatScout } from "../../reference/scat-scout/dialogue.js";
import type { GameDefinition } from "./assignment.js";

/** The reference game for a seed. It loads nothing of the judge, so that `play` starts at once. */
export function dialogueFor({ kind, variation }: GameDefinition, seed: number): Dialogue {
  return kind === "scat-scout" ? seededScatScout(variation, seed) : seededGoldDigger(variation, seed);
}

export function seededGoldDigger(variation: Variation, seed: number): Dialogue {
  return goldDigger(variation, seededComputer(variation, seed));
}

export function seededComputer(variation: Variation, seed: number): Opponent {
  // Importing the whole package would take a fifth of the time that `play` needs to start.
  const alea = process.getBuiltinModule("node:module").createRequire(import.meta.url)(
    "seedrandom/lib/alea.js",
  );
  return computerWith(variation, alea(`gold-digger ${seed}`));
}
