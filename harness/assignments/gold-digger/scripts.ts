import seedrandom from "seedrandom";
import { shuffled } from "../../../reference/chance.js";
import { converse } from "../../../reference/dialogue.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";
import type { Cell, Grid } from "../../../reference/grid.js";
import type { Script } from "../built-in.js";
import { seededComputer, seededGoldDigger } from "../dialogue.js";
import { choosePlaces } from "./placings.js";
import { guessingLines, HANDOUT_TYPING, placingLines, type Typing } from "./typing.js";

const KEPT_SEEDS = [1, 2];
const TYPING: Typing = { ...HANDOUT_TYPING, layout: "a salvo on each line" };

/** A win and a loss, each with one refused placement. */
export function scriptsFor(variation: Variation, grid: Grid, seed?: number): Script[] {
  if (seed === undefined) return KEPT_SEEDS.flatMap((each) => scriptsFor(variation, grid, each));
  const chance = seedrandom(`gold-digger script ${seed}`);
  const gold = shuffled(chance, seededComputer(variation, seed).fleet.flat());
  const misses = shuffled(chance, grid.cells).filter((cell) => !gold.includes(cell));
  const script = (name: string, guesses: readonly Cell[], vertical: boolean): Script => {
    const overhanging = { row: grid.rows - 1, column: grid.columns - 1, vertical };
    const tries = choosePlaces(variation, grid, chance, "any").toSpliced(-1, 0, overhanging);
    const lines = [...placingLines(TYPING, tries), ...guessingLines(variation, TYPING, guesses)];
    const { turns } = converse(seededGoldDigger(variation, seed), lines);
    return { name: `seed-${seed}-${name}`, args: [String(seed)], input: lines.slice(0, turns.length - 1) };
  };
  const endless = grid.cells.flatMap(() => misses).slice(0, grid.cells.length * variation.guesses);
  return [
    script("win", [...shuffled(chance, [...gold, ...misses.slice(0, 3)]), ...misses.slice(3)], false),
    script("loss", endless, true),
  ];
}
