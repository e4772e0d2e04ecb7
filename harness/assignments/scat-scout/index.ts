import { gridOf } from "../../../reference/grid.js";
import type { Variation } from "../../../reference/scat-scout/variation.js";
import type { BuiltIn, Strictness } from "../built-in.js";
import { criteriaFor } from "./criteria.js";
import { explorer } from "./explore.js";
import { inspectOutline } from "./outline.js";
import { readRecord } from "./record.js";
import { scriptsFor } from "./scripts.js";
import { starterFor } from "./starter.js";

export function scatScoutGame(variation: Variation, strict: Strictness): BuiltIn {
  const grid = gridOf(variation.rows, variation.columns);
  return {
    rules: {
      criteria: criteriaFor(strict),
      explore: explorer(variation, grid, strict),
      inspect: inspectOutline,
    },
    mainClass: "ScatScout",
    scripts: (seed) => scriptsFor(variation, grid, seed),
    starter: () => ({ path: "ScatScout.java", text: starterFor(variation) }),
    readRecord: (lines) => readRecord(variation, grid, strict, lines),
  };
}
