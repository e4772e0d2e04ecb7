import type { Edit } from "../edits/edit.js";
import { commonest } from "../model/lists.js";
import { Exposures } from "./exposure.js";
import type { Feat } from "./leads.js";
import { type Plan, shorterPlans } from "./plans.js";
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
  for (const duty of duties) chosen.add(await shortest(duty, search, turns / duties.length));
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

async function shortest({ trial, edits, goals }: Duty, search: CaseSearch, turns: number): Promise<Trial> {
  const { setting, leads, exposures } = search;
  const serves = async (other: Trial): Promise<boolean> => {
    if (!goals.every((goal) => leads.goalsOf(other).includes(goal))) return false;
    for (const edit of edits)
      if (!(await exposures.differ([{ trial: other, edits: [edit] }]))[0]) return false;
    return true;
  };
  const end = setting.solution.spent + turns;
  const plansFrom = ({ plan, game }: Trial): Plan[] => (plan ? shorterPlans(plan, game.input.length) : []);
  let [best, plans] = [trial, plansFrom(trial)];
  while (plans.length > 0 && setting.solution.spent < end) {
    const other = await search.follow(plans.shift() as Plan);
    if (other && shortestFirst(other, best) < 0 && (await serves(other)))
      [best, plans] = [other, plansFrom(other)];
  }
  return best;
}

function byTrial(finds: Iterable<readonly [Edit, Trial]>): Map<Trial, Edit[]> {
  const edits = new Map<Trial, Edit[]>();
  for (const [edit, trial] of finds) edits.set(trial, [...(edits.get(trial) ?? []), edit]);
  return edits;
}
