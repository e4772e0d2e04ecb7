import type { Dialogue } from "../../reference/dialogue.js";
import type { GameDefinition } from "./assignment.js";

/** The reference game for a seed. It loads nothing of the judge, so that `play` starts at once. */
export async function dialogueFor({ kind, variation }: GameDefinition, seed: number): Promise<Dialogue> {
  return kind === "scat-scout"
    ? (await import("../../reference/scat-scout/dialogue.js")).seededScatScout(variation, seed)
    : (await import("../../reference/gold-digger/dialogue.js")).seededGoldDigger(variation, seed);
}
