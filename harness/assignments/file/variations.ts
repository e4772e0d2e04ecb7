import {
  HANDOUT as GOLD_DIGGER,
  type Variation as GoldDigger,
} from "../../../reference/gold-digger/variation.js";
import {
  HANDOUT as SCAT_SCOUT,
  type Variation as ScatScout,
} from "../../../reference/scat-scout/variation.js";
import type { Settings } from "./schema.js";
import type { YamlFile } from "./yaml-file.js";

export function scatScoutVariation(
  settings: Extract<Settings, { extends: "scat-scout" }>,
  fail: YamlFile["fail"],
): ScatScout {
  const {
    rows = SCAT_SCOUT.rows,
    columns = SCAT_SCOUT.columns,
    scatOneIn: oneIn = SCAT_SCOUT.oneIn,
  } = settings;
  const wording = reworded(SCAT_SCOUT.wording, settings.wording, ["intro"], fail);
  if (wording.won === wording.lost) fail(["wording"], "The messages for a win and a loss must differ.");
  return { rows, columns, oneIn, wording };
}

export function goldDiggerVariation(
  settings: Extract<Settings, { extends: "gold-digger" }>,
  fail: YamlFile["fail"],
): GoldDigger {
  const {
    rows = GOLD_DIGGER.rows,
    columns = GOLD_DIGGER.columns,
    bars = GOLD_DIGGER.bars,
    guesses = GOLD_DIGGER.guesses,
  } = settings;
  if (Math.max(...bars) > Math.min(rows, columns))
    fail(["bars"], `Every bar must fit both ways on a board of ${rows} by ${columns}.`);
  if (bars.reduce((sum, length) => sum + length) + guesses > (rows * columns) / 2) {
    fail(["bars"], "The bars and one turn's guesses together may cover half of the board at most.");
  }
  return { rows, columns, bars, guesses, wording: reworded(GOLD_DIGGER.wording, settings.wording, [], fail) };
}

/** A YAML block ends in a line end, which the game adds by itself. */
function reworded<Wording>(
  handout: Wording,
  own: object | undefined,
  mayBeEmpty: readonly string[],
  fail: YamlFile["fail"],
): Wording {
  const changes = Object.entries(own ?? {}).map(([key, text]: [string, string]) => {
    if (text.trim() === "" && !mayBeEmpty.includes(key)) fail(["wording", key], "This cannot be empty.");
    return [key, text.replace(/\n+$/, "")];
  });
  return { ...handout, ...Object.fromEntries(changes) };
}
