import type { Variation } from "../../../reference/gold-digger/variation.js";
import { gridOf } from "../../../reference/grid.js";
import type { BuiltIn, Strictness } from "../built-in.js";
import { criteriaFor } from "./criteria.js";
import { explorer } from "./explore.js";
import { readRecord } from "./record.js";
import { scriptsFor } from "./scripts.js";
import { starterFor } from "./starter.js";

export function goldDiggerGame(variation: Variation, strict: Strictness): BuiltIn {
  const grid = gridOf(variation.rows, variation.columns);
  return {
    rules: { criteria: criteriaFor(variation, strict), explore: explorer(variation, grid, strict) },
    mainClass: "GoldDigger",
    scripts: (seed) => scriptsFor(variation, grid, seed),
    starter: () => ({ path: "GoldDigger.java", text: starterFor(variation) }),
    readRecord: (lines) => readRecord(variation, grid, strict, lines),
  };
}
