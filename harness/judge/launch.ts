import type { Game } from "../model/program.js";

/** A seed, if any, and entropy: between them they fix all the chance in a repeatable program. */
export type Launch = Pick<Game, "args" | "entropy">;

export function keyOf({ args, entropy }: Launch): string {
  return `${args[0]}/${entropy}`;
}
