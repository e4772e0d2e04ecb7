import type { Edit } from "../edits/edit.js";
import { commonest } from "../model/lists.js";
import { Exposures } from "./exposure.js";
import type { Feat } from "./leads.js";
import { type Plan, plainerPlan, shorterPlans, wordsIn } from "./plans.js";
import type { Filled } from "./recipes.js";
import type { CaseSearch } from "./search.js";
import { shortestFirst, type Trial } from "./trials.js";

/** A game, and what it is kept for. */
interface Duty {
  readonly trial: Trial;
  readonly edits: readonly Edit[];
  readonly goals: readonly Feat[];
}

/** Few and short games that, with the case's own, do all that a search found. Thinning them out may take so many turns, and so may shortening them. */
export async function selectGames(search: CaseSearch, turns: number): Promise<Trial[]> {
  const duties = dutiesFor(await fewestExposing(search, turns), search);
  const chosen = new Set<Trial>();
  for (const duty of duties) chosen.add(await simplest(duty, search, turns / duties.length));
  return [...chosen].filter((trial) => !search.freedom.blind.includes(trial)).sort(shortestFirst);
}

/** A game that exposes much often does the work of others too, so those go first. */
async function fewestExposing(
  { exposures, setting, freedom }: CaseSearch,
  turns: number,
): Promise<Map<Trial, Edit[]>> {
  const finds = [...exposures.found].filter(([, trial]) => !freedom.blind.includes(trial));
  const richestFirst = [...byTrial(finds)].sort((a, b) => b[1].length - a[1].length);
  const again = new Exposures(
    setting.solution,
    setting.standard,
    finds.map(([edit]) => edit),
  );
  for (const [trial] of richestFirst) trial.tried.clear();
  again.allow(turns);
  await again.exhaust(richestFirst.map(([trial]) => trial));
  return byTrial(new Map([...finds, ...again.found]));
}

/** Shares out the goals that the case's own games lack: to the exposing games, and then to the leads that have most. */
function dutiesFor(exposing: ReadonlyMap<Trial, Edit[]>, { leads, freedom }: CaseSearch): Duty[] {
  const met = new Set(freedom.blind.flatMap(leads.goalsOf));
  const unmet = (trial: Trial): Feat[] => leads.goalsOf(trial).filter((goal) => !met.has(goal));
  const dutyFor = (trial: Trial, edits: readonly Edit[]): Duty => {
    const goals = unmet(trial);
    for (const goal of goals) met.add(goal);
    return { trial, edits, goals };
  };
  const duties = [...exposing].map(([trial, edits]) => dutyFor(trial, edits));
  const others = leads.all.sort(shortestFirst);
  for (;;) {
    const best = commonest(others.flatMap((lead) => unmet(lead).map(() => lead)));
    if (!best) return duties;
    duties.push(dutyFor(best, []));
  }
}

async function simplest(duty: Duty, search: CaseSearch, turns: number): Promise<Trial> {
  const { solution } = search.setting;
  let best = duty.trial;
  const adopt = async (plan: Plan, isBetter = (_: Trial): boolean => true): Promise<boolean> => {
    const other = await search.follow(plan);
    const isAdopted = other !== undefined && isBetter(other) && (await serves(other, duty, search));
    if (isAdopted) best = other;
    return isAdopted;
  };
  const planOf = (): Plan => best.plan as Plan;

  let end = solution.spent + turns;
  let plans = shorterPlans(planOf(), best.game.input.length);
  while (plans.length > 0 && solution.spent < end)
    if (await adopt(plans.shift() as Plan, (other) => shortestFirst(other, best) < 0))
      plans = shorterPlans(planOf(), best.game.input.length);

  // A steered word, such as the same name twice, stays only where it is what the game is kept for.
  const words = wordsIn(planOf());
  const plainer = (some: readonly Filled[]): Plan => plainerPlan(planOf(), some, search.unsteered());
  if (words.length === 0 || (await adopt(plainer(words)))) return best;
  end = solution.spent + turns;
  for (let n = 0; n < words.length && words.length > 1 && solution.spent < end; n++)
    await adopt(plainer(wordsIn(planOf()).slice(n, n + 1)));
  return best;
}

async function serves(
  trial: Trial,
  { edits, goals }: Duty,
  { leads, exposures }: CaseSearch,
): Promise<boolean> {
  if (!goals.every((goal) => leads.goalsOf(trial).includes(goal))) return false;
  for (const edit of edits) if (!(await exposures.differ([{ trial, edits: [edit] }]))[0]) return false;
  return true;
}

function byTrial(finds: Iterable<readonly [Edit, Trial]>): Map<Trial, Edit[]> {
  const edits = new Map<Trial, Edit[]>();
  for (const [edit, trial] of finds) edits.set(trial, [...(edits.get(trial) ?? []), edit]);
  return edits;
}
