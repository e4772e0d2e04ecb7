import type { Cell, Grid } from "../../../reference/grid.js";
import type { Variation } from "../../../reference/scat-scout/variation.js";
import { HIDDEN, scatIn, yardFromSeed } from "../../../reference/scat-scout/yard.js";
import type { Table } from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import { type Dialect, HANDOUT_DIALECT, linesFor, OTHER_DIALECTS } from "./dialect.js";
import { type Reading, readingFor } from "./reading.js";
import type { Scouting } from "./scouting.js";

export interface Calibration {
  readonly reading: Reading;
  readonly transcripts: readonly Transcript[];
  /** Whether steps expose the cells that they name. */
  readonly responds: boolean;
}

/** Finds the way of typing that the program understands, by trying each on a few short games. */
export async function calibrate(
  table: Table,
  variation: Variation,
  grid: Grid,
  scouts: readonly Scouting[],
): Promise<Calibration> {
  const attempt = async (
    dialect: Dialect,
  ): Promise<Calibration & { share: number; exposed: Map<string, boolean> }> => {
    const games = scouts.map((scout) => ({
      ...scout.launch,
      input: linesFor(grid, dialect, trialMoves(variation, grid, scout)),
    }));
    const transcripts = await table.play(games);
    const reading = readingFor(variation, grid, dialect, transcripts);
    const exposed = exposures(reading, transcripts);
    const share = [...exposed.values()].filter(Boolean).length / Math.max(3, exposed.size);
    return { reading, transcripts, share, exposed, responds: share > 0.8 };
  };
  const plain = await attempt(HANDOUT_DIALECT);
  if (plain.responds || plain.transcripts.every(({ input }) => input.length === 0)) return plain;
  for (const dialect of OTHER_DIALECTS) {
    const other = await attempt(dialect);
    // Typing a step in scat twice can end a game that went on, but only the right dialect exposes what was missed.
    const mended = [...other.exposed].filter(([step, isExposed]) => isExposed && !plain.exposed.get(step));
    const fits = other.share >= 0.9 && mended.length >= 3;
    table.forget(fits ? plain.transcripts : other.transcripts);
    if (fits) return other;
  }
  return plain;
}

/**
 * Two numbers and then scat, should the yard be the handout's: such a game needs no flood to
 * reach its end. On any other yard they are three cells like any other.
 */
function trialMoves(variation: Variation, grid: Grid, { launch, order }: Scouting): Cell[] {
  const yard = yardFromSeed(grid, variation.oneIn, Number(launch.args[0] ?? 0));
  const offDiagonal = order.filter((cell) => cell % (grid.columns + 1) !== 0);
  return [
    ...offDiagonal.filter((cell) => /[1-8]/.test(yard.marks[cell] ?? "")).slice(0, 2),
    ...scatIn(yard).slice(0, 1),
  ];
}

/** By game and cell, whether each step that did not end the game in good order left its cell exposed. */
function exposures(reading: Reading, transcripts: readonly Transcript[]): Map<string, boolean> {
  const results = transcripts.flatMap((transcript) =>
    reading.read(transcript).steps.flatMap(({ cell = -1, view, ending }): [string, boolean][] => {
      const isMisread = ending?.kind === "crashed" && /parse|format|mismatch|value/i.test(ending.error);
      return ending && !isMisread
        ? []
        : [[`${transcript.game.entropy}/${cell}`, (view?.[cell] ?? HIDDEN) !== HIDDEN]];
    }),
  );
  return new Map(results);
}
