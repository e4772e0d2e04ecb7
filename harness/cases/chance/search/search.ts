import { isValue } from "../facts/facts.js";
import {
  Attempts,
  costOf,
  Interruption,
  type Patience,
  type Quarry,
  type Subject,
  SWEPT,
} from "./attempts.js";
import { climb } from "./climb.js";
import type { Dial } from "./dials.js";
import { areStepsEnough, fixedDials, independentDials, tryAll, tryLuck } from "./exhaust.js";
import { gather } from "./gather.js";
import { suggestionsOf } from "./mentions.js";
import { recall } from "./recall.js";
import { recount } from "./recount.js";
import {
  compareProgress,
  dialsBefore,
  hasValueAt,
  latestOf,
  type OpenRun,
  type Run,
  wrongMessageOf,
} from "./run.js";
import { drawAgain, wander } from "./wander.js";

export interface SearchResult {
  /** `impossible` when every combination of the draws that have a say was tried, and `unknown` when some were not. */
  readonly kind: "found" | "impossible" | "unknown";
  /** The game that went right for longest. */
  readonly nearest: Run;
  /** Some other draws change its first wrong fact, and nothing before it; and if that is a value, some game has the one that is wanted. */
  readonly hasSlack: boolean;
  /** In games, of which a long one counts for more. */
  readonly cost: number;
}

const DETOURS = 3;
/** So many games are spent on wandering where reason has all but ruled a fact out. */
const SECOND_OPINION = 300;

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
    if (attempts.best === nearest)
      return {
        kind,
        nearest,
        hasSlack: attempts.hasSlack && !isUnheardOf(nearest, attempts.runs),
        cost: attempts.cost,
      };
  }
  throw new Error(
    "Its chance could not be judged, so it needs a human look. Too many of its games ran away.",
  );
}

/** Puts a run's first wrong fact right by reason or, failing that, by wandering. Says how far it has ruled that out. */
async function mend(attempts: Attempts, run: OpenRun, quarry: Quarry): Promise<SearchResult["kind"]> {
  const { memory } = attempts.subject;
  const message = wrongMessageOf(run);
  const dials = dialsBefore(run.gap.reach, run, memory);
  const wanders = async (patience = attempts.patience): Promise<boolean> =>
    quarry.whole !== undefined && !areTooMany(dials, run) && wander(attempts, run, quarry.whole, patience);
  const isTangled = memory.isTangled(message);
  if (isTangled && ((await gather(attempts, run, latestOf(dials))) || (await wanders()))) return "unknown";
  attempts.renewPatience();
  const tried = await reason(attempts, run, dials, quarry);
  const patience = tried === "some" ? attempts.patience : Math.min(attempts.patience, SECOND_OPINION);
  if (tried !== "all" && !isTangled && attempts.best === run && (await wanders(patience)))
    memory.noteTangled(message);
  return tried === "some" ? "unknown" : "impossible";
}

/** Tries ever costlier ways, until one works. Says which combinations of the dials it has tried in vain. */
async function reason(
  attempts: Attempts,
  run: OpenRun,
  dials: readonly Dial[],
  quarry: Quarry,
): Promise<"some" | "those with a say" | "all"> {
  const { memory, drawing } = attempts.subject;
  const { words, numbers, named } = suggestionsOf(quarry, dials, run, drawing.steps);
  try {
    for (const turning of words) await attempts.turn(run, [turning]);
    for (const remedies of recall(run, memory)) await attempts.apply(run, [remedies]);
    if (!hasValueAt(run, run.gap.at)) await attempts.turn(run, numbers);
    if (areTooMany(dials, run)) {
      if (!hasValueAt(run, run.gap.at)) await drawAgain(attempts, run, latestOf(dials));
      return "some";
    }
    if (await gather(attempts, run, latestOf(dials))) return "some";
    // Steering a program to a goal needs no exact count, and shifting its draws would lead that search astray.
    if (quarry.whole) await recount(attempts, run);
    const effects = await climb(attempts, run);
    await takeDetours(attempts, run);
    const fixed = new Set([...fixedDials(run, effects), ...named.map(({ id }) => id)]);
    if (await tryLuck(attempts, run)) return "some";
    if (!(await tryAll(attempts, run, fixed))) {
      const more = await independentDials(attempts, run, effects, fixed);
      for (const id of more) fixed.add(id);
      if (more.length === 0 || !(await tryAll(attempts, run, fixed))) return "some";
    }
    if (!(await areStepsEnough(attempts, run, effects))) return "some";
    return fixed.size > 0 ? "those with a say" : "all";
  } catch (error) {
    if (error instanceof Interruption) return "some";
    throw error;
  }
}

/** The wrong fact is a value that no game has had in its place, whatever went before. */
function isUnheardOf({ facts, gap }: Run, runs: readonly Run[]): boolean {
  const [due, wanted] = [facts[gap?.at ?? -1], gap?.wants[gap.at]];
  const hasIt = (run: Run): boolean =>
    run.facts.some(({ place, text }) => place === due?.place && text === wanted);
  return due !== undefined && isValue(due) && wanted !== undefined && !runs.some(hasIt);
}

/** So many draws come together, as in a simulation, that it could not even look at each. */
function areTooMany(dials: readonly Dial[], { transcript }: Run): boolean {
  return latestOf(dials).filter(({ place }) => place === undefined).length * costOf(transcript) > SWEPT;
}

/** In a long search, detours that use up the patience leave as much again for trying every combination. */
async function takeDetours(attempts: Attempts, run: OpenRun): Promise<void> {
  try {
    for (const other of detoursFrom(run, attempts.runs)) await climb(attempts, other);
  } catch (error) {
    if (!(error instanceof Interruption) || attempts.best !== run || attempts.patience <= SECOND_OPINION)
      throw error;
    attempts.renewPatience();
  }
}

/** A run that has the right fact may only have spoilt an earlier one, which another dial can mend. */
function detoursFrom(run: OpenRun, others: readonly Run[]): OpenRun[] {
  const { at, wants } = run.gap;
  return others
    .filter((other): other is OpenRun => compareProgress(other, run) < 0)
    .filter(({ facts }) => wants[at] !== undefined && facts[at]?.text === wants[at])
    .sort((a, b) => compareProgress(b, a))
    .slice(0, DETOURS);
}
