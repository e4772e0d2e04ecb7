import { isInteractive } from "../cases/suite.js";
import type { Edit } from "../edits/edit.js";
import type { Trace } from "../edits/switches/switched-program.js";
import { type Exposure, Exposures } from "./exposure.js";
import { linesIn } from "./recipes.js";
import type { CaseSearch, Freedom, Setting } from "./search.js";
import { shortestFirst, type Trial, trialOf } from "./trials.js";

/** Few and short games that, with the case's own, expose and reach all that the search did. */
export async function selectGames(
  { exposures, leads }: CaseSearch,
  setting: Setting,
  { each, blind }: Freedom,
): Promise<Trial[]> {
  const { solution, standard } = setting;
  const finds = [...exposures.found].filter(([, { trial }]) => !blind.includes(trial));
  // A game that was found late often does the work of earlier ones too.
  const again = new Exposures(
    solution,
    standard,
    finds.map(([edit]) => edit),
  );
  const richestFirst = [...byTrial(finds)].sort((a, b) => b[1].length - a[1].length);
  await again.exhaust(richestFirst.map(([trial]) => ({ ...trial, tried: new Set() })));

  const needed = [...byTrial([...again.found])];
  const cut = needed.map(([{ game, plan }, turns]) => {
    const length = Math.max(plan ? linesIn(plan.input).length : 0, ...turns);
    return isInteractive(each) ? { ...game, input: game.input.slice(0, length) } : game;
  });
  const traces = await solution.trace(cut);
  const chosen = needed.map(([{ plan }], n) => trialOf(traces[n] as Trace, standard.suite, plan));

  const reached = new Set([...blind, ...chosen].flatMap((trial) => [...trial.reached]));
  for (const lead of leads.all.sort(shortestFirst)) {
    if ([...lead.reached].every((site) => reached.has(site))) continue;
    chosen.push(lead);
    for (const site of lead.reached) reached.add(site);
  }
  return chosen.sort(shortestFirst);
}

/** The turns in which each game shows its edits. */
function byTrial(finds: readonly (readonly [Edit, Exposure])[]): Map<Trial, number[]> {
  const turns = new Map<Trial, number[]>();
  for (const [, { trial, turn }] of finds) turns.set(trial, [...(turns.get(trial) ?? []), turn]);
  return turns;
}
