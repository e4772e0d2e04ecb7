import { playersFor } from "../cases/answers.js";
import { isGenerated } from "../cases/generate.js";
import { phrasesIn } from "../cases/phrases.js";
import { isRecordable } from "../cases/recording.js";
import { Standard } from "../cases/standard.js";
import type { Case, CaseSuite } from "../cases/suite.js";
import type { Edit } from "../edits/edit.js";
import { slipsIn } from "../edits/slips.js";
import { EditableProgram, type Workplace } from "../edits/switches/editable-program.js";
import { uniqueBy } from "../model/group-by.js";
import type { Game, Limits } from "../model/program.js";
import type { Choice, ChosenGame } from "./chosen.js";
import { PlantedSolution } from "./planted.js";
import { linesIn } from "./recipes.js";
import { CaseSearch, type Freedom, type Setting } from "./search.js";
import { selectGames } from "./select.js";
import { blindGames, keyOf, type Trial, trialOf } from "./trials.js";

/** What choosing needs of an assignment. */
export interface Setup {
  readonly suite: CaseSuite;
  readonly seed: number;
  readonly limits: Limits;
}

/** Of a language's budget of turns. */
const [SHARE_FOR_SEARCHING, SHARE_FOR_SHORTENING] = [0.2, 0.03];
/** The cases divide that among them, but into no more parts than this. */
const MOST_PARTS = 3;
/** So many games are played again, with entropy that no recorded game has, to see whether their draws vary. */
const [SAME_DRAWS_IN, OTHER_ENTROPY] = [4, 1_000_003];

/**
 * Chooses further games for each case that leaves room for any. It builds what it needs while the blind games are
 * still being recorded. Undefined if the solution cannot be built with switches in it.
 */
export async function chooseGames(
  setup: Setup,
  workplace: Workplace,
  recording: Promise<CaseSuite>,
): Promise<Choice | undefined> {
  const stop = new AbortController();
  recording.catch(() => stop.abort());
  try {
    const subject = await EditableProgram.likeliest(
      workplace,
      setup.suite.solution ?? { sources: [] },
      stop.signal,
    );
    const isWorthPlanting = hasRoom(setup.suite) || hasRoom(await recording);
    const solution = await PlantedSolution.build(
      subject,
      isWorthPlanting ? oneForEachName(slipsIn(subject)) : [],
    );
    return solution && (await chooseWith(solution, { ...setup, suite: await recording }));
  } finally {
    stop.abort();
  }
}

/** For an audit: a longer search, with another seed, for games that the cases allow and that expose these edits. */
export async function exposingGames(
  recorded: Setup,
  subject: EditableProgram,
  edits: readonly Edit[],
): Promise<Map<Edit, Game>> {
  const games = new Map<Edit, Game>();
  const solution =
    edits.length > 0 && hasRoom(recorded.suite) && (await PlantedSolution.build(subject, edits));
  if (!solution) return games;
  const setting = await settingFor({ ...recorded, seed: ~recorded.seed }, solution);
  const free = (await freedomsIn(setting))?.filter(isFree) ?? [];
  for (const freedom of free) {
    const search = new CaseSearch(
      setting,
      freedom,
      solution.edits.filter((edit) => !games.has(edit)),
    );
    await search.run(solution.budget.turns / Math.min(MOST_PARTS, free.length));
    for (const [edit, { game }] of search.exposures.found) games.set(edit, game);
  }
  return games;
}

/** Points are given case by case, so each case gets games of its own. The public ones come first, and owe nothing to the hidden. */
async function chooseWith(solution: PlantedSolution, recorded: Setup): Promise<Choice> {
  const setting = await settingFor(recorded, solution);
  const freedoms = await freedomsIn(setting);
  if (!freedoms) return { cases: [] };
  const reached = new Set(freedoms.flatMap(({ blind }) => blind.flatMap((trial) => [...trial.reached])));
  const free = freedoms.filter(isFree).sort((a, b) => Number(a.each.hidden) - Number(b.each.hidden));
  const cases: Choice["cases"][number][] = [];
  let { edits } = solution;
  for (const freedom of free) {
    const { name, hidden } = freedom.each;
    const parts = Math.min(MOST_PARTS, free.filter(({ each }) => hidden || !each.hidden).length);
    const search = new CaseSearch(setting, freedom, edits);
    const turns = solution.budget.turns / parts;
    await search.run(SHARE_FOR_SEARCHING * turns);
    const chosen = await selectGames(search, SHARE_FOR_SHORTENING * turns);
    for (const trial of chosen) for (const site of trial.reached) reached.add(site);
    // What a few blind games of one case expose needs no chosen game in the next.
    edits = edits.filter((edit) => !freedom.blind.includes(search.exposures.found.get(edit) as Trial));
    cases.push({ name, games: chosen.map(chosenGame), broken: search.broken && chosenGame(search.broken) });
  }
  return { cases, unreached: solution.linesBeyond(reached) };
}

async function settingFor({ suite, seed, limits }: Setup, solution: PlantedSolution): Promise<Setting> {
  const phrases = await phrasesIn(suite.solution?.sources ?? []);
  return { solution, standard: new Standard(suite), phrases, seed, limits };
}

/** Follows the games that each case has. Undefined if one of them no longer comes to its end. */
async function freedomsIn({ solution, standard: { suite }, seed }: Setting): Promise<Freedom[] | undefined> {
  const freedoms: Freedom[] = [];
  for (const each of suite.cases) {
    const games = uniqueBy(blindGames(each, suite), keyOf);
    const blind: Trial[] = [];
    // In ever larger batches, since a game that fails to end takes long.
    while (blind.length < games.length) {
      const traces = await solution.trace(games.slice(blind.length, 2 * blind.length + 2));
      if (!traces.every(({ transcript }) => isRecordable(transcript))) return undefined;
      blind.push(...traces.map((trace) => trialOf(trace, suite)));
    }
    const mayPrescribe =
      hasChance(each, suite) && (suite.chance?.isSeeded === true || (await drawsVary(blind, solution)));
    freedoms.push({ each, blind, mayPrescribe, players: await playersFor(each, seed) });
  }
  return freedoms;
}

/** Most slips put one variable for another, and a game that exposes one of those mostly exposes the rest at that place. */
function oneForEachName(edits: readonly Edit[]): Edit[] {
  return uniqueBy(edits, ({ file, kind, spans }) =>
    JSON.stringify([file, kind === "variable" ? spans[0]?.start : spans]),
  );
}

/** Whether any case may have other games than it has. */
function hasRoom({ cases, chance }: CaseSuite): boolean {
  return chance !== undefined || cases.some(isGenerated);
}

function isFree({ each, mayPrescribe }: Freedom): boolean {
  return isGenerated(each) || mayPrescribe;
}

function hasChance({ name }: Case, { recordings }: CaseSuite): boolean {
  return recordings?.[name]?.[0]?.draws !== undefined;
}

/** A solution that seeds itself with a fixed number, or with one that is typed, has no other draws than its own. */
async function drawsVary(blind: readonly Trial[], solution: PlantedSolution): Promise<boolean> {
  const drawing = blind.filter(({ game }) => game.draws?.length).slice(0, SAME_DRAWS_IN);
  const again = await solution.trace(
    drawing.map(({ game }, n) => ({ ...game, draws: [], entropy: OTHER_ENTROPY + n })),
  );
  return again.some(
    ({ transcript }, n) => JSON.stringify(transcript.draws) !== JSON.stringify(drawing[n]?.transcript.draws),
  );
}

function chosenGame({ game: { args, input, draws = [], entropy }, plan }: Trial): ChosenGame {
  return { args, input, draws, entropy, scripted: plan ? linesIn(plan.input).length : 0 };
}
