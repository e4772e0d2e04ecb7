import { UNKNOWN } from "../../../reference/gold-digger/board.js";
import type { Place } from "../../../reference/gold-digger/fleet.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";
import { type Cell, cellAt, positionOf } from "../../../reference/grid.js";
import type { Launch } from "../../judge/launch.js";
import type { Table } from "../../judge/rules.js";
import { questionOf } from "../../judge/screen.js";
import type { Game, Transcript } from "../../model/program.js";
import { type Reading, readingFor } from "./reading.js";
import { battleOf } from "./rounds.js";
import { guessingLines, HANDOUT_TYPING, placingLines, type Typing } from "./typing.js";

export interface Calibration {
  readonly reading: Reading;
  /** Fleets that get this program as far as the guessing. */
  readonly fleets: readonly (readonly Place[])[];
  /** It took every fleet that was tried. */
  readonly takesAll: boolean;
  readonly isRepeatable: boolean;
  /** A seed makes it play the same whatever the entropy, so that a student can type a game in again. */
  readonly usesSeed: boolean;
}

const LAYOUTS: readonly Typing["layout"][] = [
  "a guess on each line",
  "a salvo on each line",
  "a number on each line",
];

export function gameFor(
  { variation, typing }: Pick<Reading, "variation" | "typing">,
  launch: Launch,
  places: readonly Place[],
  guesses: readonly Cell[] = [],
): Game {
  const input = [...placingLines(typing, places), ...guessingLines(variation, typing, guesses)];
  return { args: launch.args, entropy: launch.entropy, input };
}

/** Finds out how the program takes its numbers, by trying each way on a few short games. */
export async function calibrate(
  table: Table,
  variation: Variation,
  fleets: readonly (readonly Place[])[],
  order: readonly Cell[],
): Promise<Calibration> {
  const guesses = order.slice(0, 2 * variation.guesses + 2);
  const attempt = async (layout: Typing["layout"], args: readonly string[]) => {
    const typing = { ...HANDOUT_TYPING, layout };
    const transcripts = await table.play(
      fleets.map((places, entropy) => gameFor({ variation, typing }, { args, entropy }, places, guesses)),
    );
    const reading = readingFor(variation, typing, transcripts);
    return {
      reading,
      transcripts,
      marked: Math.max(0, ...transcripts.map((each) => marksOn(reading, each).length)),
    };
  };
  let best = await attempt(HANDOUT_TYPING.layout, []);
  const needsSeed = best.transcripts.every(({ input }) => input.length === 0);
  const args = needsSeed ? ["1"] : [];
  if (needsSeed) best = await attempt(HANDOUT_TYPING.layout, args);
  for (const layout of best.marked > 0 ? [] : LAYOUTS.slice(1)) {
    const other = await attempt(layout, args);
    table.forget(other.marked > 0 ? best.transcripts : other.transcripts);
    if (other.marked === 0) continue;
    best = other;
    break;
  }

  const reached = best.transcripts.filter((each) => marksOn(best.reading, each).length > 0);
  const [sample = best.transcripts[0]] = reached;
  const [first] = fleets[0] ?? [];
  if (!sample || !first)
    return { reading: best.reading, fleets, takesAll: false, isRepeatable: true, usesSeed: false };
  const typing = { ...best.reading.typing, swapsGuesses: swapsGuesses(best.reading, sample, guesses) };
  const onItself = { args, entropy: 0, input: placingLines(typing, [first, first]).slice(0, -1) };
  const [same, seeded, reseeded, overlapping] = await table.play([
    sample.game,
    ...[1001, 1002].map((entropy) => ({ ...sample.game, args: ["1"], entropy })),
    onItself,
  ]);
  const usesSeed =
    needsSeed ||
    (isSameGame(seeded, reseeded) &&
      seeded?.ending.kind === sample.ending.kind &&
      !isSameGame(seeded, sample));
  // The handout gives the program no argument, so whatever else it makes of one is its own affair.
  table.forget([seeded, reseeded].flatMap((each) => (each && !usesSeed ? each : [])));
  const refusesEarly =
    variation.bars.length > 1 &&
    overlapping !== undefined &&
    asksOtherThanDirection(best.reading, overlapping);
  return {
    reading: readingFor(variation, { ...typing, refusesEarly }, best.transcripts),
    fleets: reached.map(
      (each) => fleets[each.game.entropy ?? 0]?.slice(0, best.reading.read(each).attempts.length) ?? [],
    ),
    takesAll:
      reached.length === fleets.length &&
      reached.every((each) => best.reading.read(each).attempts.length === variation.bars.length),
    isRepeatable: isSameGame(same, sample),
    usesSeed,
  };
}

/** The cells marked on the computer's board by the end of a game. */
function marksOn(reading: Reading, transcript: Transcript): Cell[] {
  const battle = battleOf(reading, reading.read(transcript));
  const [before, after = ""] = [battle?.start.computerAfter, battle?.rounds.at(-1)?.computerAfter];
  return [...after].flatMap((mark, cell) => (mark !== UNKNOWN && mark !== before?.[cell] ? cell : []));
}

function swapsGuesses(reading: Reading, sample: Transcript, guesses: readonly Cell[]): boolean {
  const { variation } = reading;
  const mirrored = guesses.map((cell) =>
    cellAt(variation, ...(positionOf(variation, cell).reverse() as [number, number])),
  );
  const marks = marksOn(reading, sample);
  return (
    marks.length > 2 &&
    marks.every((cell) => mirrored.includes(cell)) &&
    !marks.every((cell) => guesses.includes(cell))
  );
}

/** Whether the last cell typed, which lies on the first bar, led back to the question that the game opens with. */
function asksOtherThanDirection({ reader }: Reading, { turns, input, game }: Transcript): boolean {
  const question = (turn: string | undefined): string =>
    questionOf(reader.read(turn ?? "")).replace(/\d/g, "");
  const afterFirstCell = turns[(game.input.length - 1) / 2];
  return (
    input.length === game.input.length &&
    question(turns.at(-1)) === question(turns[0]) &&
    question(afterFirstCell) !== question(turns[0])
  );
}

function isSameGame(a: Transcript | undefined, b: Transcript | undefined): boolean {
  return a?.turns.join("\0") === b?.turns.join("\0");
}
