import { countOfOptions } from "../draws.js";
import {
  AT_ONCE,
  Attempts,
  costOf,
  Interruption,
  type Patience,
  type Quarry,
  type Subject,
  SWEPT,
} from "./attempts.js";
import { climb } from "./climb.js";
import type { Dial, Turning } from "./dials.js";
import { areStepsEnough, fixedDials, tryAll, tryLuck } from "./exhaust.js";
import { recall } from "./recall.js";
import { compareProgress, dialsBefore, hasValueAt, type OpenRun, type Run } from "./run.js";

export interface SearchResult {
  /** `impossible` when every combination of the draws that have a say was tried, and `unknown` when some were not. */
  readonly kind: "found" | "impossible" | "unknown";
  /** The game that went right for longest. */
  readonly nearest: Run;
  /** Some other draws change its first wrong fact, and nothing before it. */
  readonly hasSlack: boolean;
  /** In games, of which a long one counts for more. */
  readonly cost: number;
}

/** What a game names is tried on so many of the likeliest dials. */
const DIALS_FOR_A_MENTION = 3;
const DETOURS = 3;

/** Looks for draws with which a program plays a given game, one fact at a time. */
export async function search(subject: Subject, quarry: Quarry, patience: Patience): Promise<SearchResult> {
  const attempts = new Attempts(subject, quarry, patience);
  for (const draws of quarry.starts) if (!attempts.best || attempts.best.gap) await attempts.start(draws);
  for (let nearest = attempts.best; nearest; nearest = attempts.best) {
    const kind = !nearest.gap
      ? "found"
      : attempts.patience > 0
        ? await mend(attempts, nearest as OpenRun, quarry)
        : "unknown";
    if (attempts.best === nearest) return { kind, nearest, hasSlack: attempts.hasSlack, cost: attempts.cost };
  }
  throw new Error(
    "Its chance could not be judged, so it needs a human look. Too many of its games ran away.",
  );
}

/** Tries ever costlier ways to put a run's first wrong fact right, until one does. Says how far it has ruled that out. */
async function mend(attempts: Attempts, run: OpenRun, { mentions }: Quarry): Promise<SearchResult["kind"]> {
  const { memory, drawing } = attempts.subject;
  const dials = dialsBefore(run.gap.reach, run, memory);
  const wide = dials.filter(({ range }) => range === 0 || countOfOptions(range, drawing.steps) > AT_ONCE);
  const named = (isListed: boolean, among = wide): Turning[] =>
    mentions
      .filter(({ count }) => (count !== undefined) === isListed)
      .flatMap(({ n, count }) =>
        among
          .flatMap((dial) => turningTo(dial, run.panel.optionFor(dial, n, count)))
          .slice(0, DIALS_FOR_A_MENTION),
      )
      .slice(0, SWEPT);
  // A word that the game names needs no further search.
  const isNamed = (dial: Dial): boolean =>
    named(true, [{ ...dial, option: -1 }]).some(([, option]) => option === dial.option);
  try {
    for (const turning of named(true)) await attempts.turn(run, [turning]);
    for (const remedies of recall(run, memory)) await attempts.apply(run, [remedies]);
    if (!hasValueAt(run, run.gap.at)) await attempts.turn(run, named(false));
    // It could not even look at each of so many draws.
    if (
      dials.filter(({ place, reach }) => place === undefined && reach === dials[0]?.reach).length *
        costOf(run.transcript) >
      SWEPT
    )
      return "unknown";
    const effects = await climb(attempts, run);
    // A run that has the right fact may only have spoilt an earlier one, which another dial can mend.
    const { at, wants } = run.gap;
    const spoilt = attempts.runs.filter(
      (other) =>
        wants[at] !== undefined && other.facts[at]?.text === wants[at] && compareProgress(other, run) < 0,
    );
    for (const other of spoilt.sort((a, b) => compareProgress(b, a)).slice(0, DETOURS))
      await climb(attempts, other as OpenRun);
    const fixed = fixedDials(run, effects);
    for (const { id } of wide.filter((dial) => dial.place === undefined && isNamed(dial))) fixed.add(id);
    const isAll = !(await tryLuck(attempts, run)) && (await tryAll(attempts, run, fixed));
    return isAll && (await areStepsEnough(attempts, run, effects)) ? "impossible" : "unknown";
  } catch (error) {
    if (error instanceof Interruption) return "unknown";
    throw error;
  }
}

function turningTo(dial: Dial, option: number | undefined): Turning[] {
  return option === undefined || option === dial.option ? [] : [[dial, option]];
}
