import seedrandom from "seedrandom";
import type { Players } from "../cases/answers.js";
import { gameFor } from "../cases/generate.js";
import { complaintAbout } from "../cases/record.js";
import type { Standard } from "../cases/standard.js";
import type { Case } from "../cases/suite.js";
import type { Edit } from "../edits/edit.js";
import type { Trace } from "../edits/switches/switched-program.js";
import type { Game, Limits } from "../model/program.js";
import { rememberedFor } from "../model/remembered.js";
import { Exposures } from "./exposure.js";
import { Leads } from "./leads.js";
import { newPlan, type Plan, Typing, variedPlan } from "./plans.js";
import type { PlantedSolution } from "./planted.js";
import { linesIn } from "./recipes.js";
import { type Clues, cluesIn, Steering } from "./steering.js";
import { keyOf, shortestFirst, type Trial, trialOf } from "./trials.js";

/** What the searches of all cases share. */
export interface Setting {
  readonly solution: PlantedSolution;
  readonly standard: Standard;
  readonly phrases: readonly string[];
  readonly seed: number;
  readonly limits: Limits;
}

/** How one case's games may be varied. */
export interface Freedom {
  readonly each: Case;
  readonly players: Players;
  /** Its games as they were drawn. */
  readonly blind: readonly Trial[];
  /** Any draws make a game that could happen. */
  readonly mayPrescribe: boolean;
}

interface Attempt {
  readonly plan: Plan;
  readonly steering: Steering;
}

const GAMES_AT_ONCE = 12;
const MOST_IDLE_ROUNDS = 20;
/** The case's own games get at least so many tries at an edit, before a game is chosen for it. */
const BLIND_TRIES = 6;
/** Of a language's budget of turns. */
const SHARE_FOR_BLIND_GAMES = 0.25;
/** The share of games that are not made from another. */
const NEW_PLANS = 0.25;
const NO_CLUES: Clues = { numbers: [], words: [] };
const printedIn = rememberedFor(({ recording }: Trial): Clues => cluesIn(recording.turns.join("\n")));

/** Looks among the games that one case allows for those that run more of the solution, or expose an edit of it. */
export class CaseSearch {
  readonly exposures: Exposures;
  readonly leads: Leads;
  /** The first game that the solution did not survive. */
  broken: Trial | undefined;
  private readonly known = new Map<string, Trial>();
  private readonly random: () => number;

  constructor(
    readonly setting: Setting,
    readonly freedom: Freedom,
    edits: readonly Edit[],
  ) {
    const { solution, standard, phrases, seed } = setting;
    this.exposures = new Exposures(solution, standard, edits);
    this.leads = new Leads(phrases, solution.constants.numbers);
    this.random = seedrandom.alea(`${seed} ${freedom.each.name} chosen`);
    for (const trial of freedom.blind) this.known.set(keyOf(trial.game), trial);
  }

  /** Stops when it has spent so many turns, or half of them without a find, or can think of no new game. */
  async run(turns: number): Promise<void> {
    const { exposures, freedom, leads, random } = this;
    const { solution } = this.setting;
    const widestFirst = freedom.blind.toSorted(
      (a, b) => b.reached.size - a.reached.size || a.steps - b.steps,
    );
    exposures.allow(SHARE_FOR_BLIND_GAMES * solution.budget.turns);
    await exposures.exhaust(widestFirst.filter((trial, n) => leads.add(trial) || n < BLIND_TRIES));
    const end = solution.spent + turns;
    exposures.allow(turns);
    let [lastFind, idleRounds] = [solution.spent, 0];
    while (solution.spent < Math.min(end, lastFind + turns / 2) && idleRounds < MOST_IDLE_ROUNDS) {
      const [spent, found] = [solution.spent, exposures.found.size];
      const trials = await this.play(Array.from({ length: GAMES_AT_ONCE }, () => this.attempt()));
      const novel = trials.sort(shortestFirst).filter((trial) => leads.add(trial));
      await exposures.exhaust(novel);
      // A game that exposes one edit is at some boundary, and so is likely to expose more.
      await exposures.exhaust(await exposures.sample(trials, random));
      if (novel.length > 0 || exposures.found.size > found) lastFind = solution.spent;
      idleRounds = solution.spent > spent ? 0 : idleRounds + 1;
    }
  }

  /** Undefined if the case could not keep the game. */
  async follow(plan: Plan): Promise<Trial | undefined> {
    return (await this.play([{ plan, steering: this.unsteered() }]))[0];
  }

  unsteered(): Steering {
    return new Steering(this.random, { constants: NO_CLUES, commands: [], printed: NO_CLUES, draws: [] });
  }

  /** Aims at one open edit: it starts from a game that runs the edit's code, and leans to the constants on its line. */
  private attempt(): Attempt {
    const { exposures, leads, random, freedom } = this;
    const { solution } = this.setting;
    const { open } = exposures;
    const aim = open[Math.floor(random() * open.length)];
    const isReaching = (trial: Trial): boolean => aim !== undefined && exposures.reaches(trial, aim);
    const lead = random() < NEW_PLANS ? undefined : leads.pick(random(), isReaching);
    const near = aim && random() < 1 / 2 ? solution.constantsAt(aim) : NO_CLUES;
    const constants = {
      numbers: (near.numbers.length > 0 ? near : solution.constants).numbers,
      words: (near.words.length > 0 ? near : solution.constants).words,
    };
    const draws = lead?.transcript.draws ?? [];
    const printed = lead ? this.tellingIn(lead) : NO_CLUES;
    const secrets = printed.words.filter(
      (word) => solution.commands.includes(word) || !solution.constants.words.includes(word),
    );
    const commands = secrets.length > 0 && random() < 1 / 2 ? secrets : solution.commands;
    // Two games are played at once, so each has chance of its own to be steered by.
    const steering = new Steering(seedrandom.alea(String(random())), { constants, commands, printed, draws });
    const entropy = steering.below(2 ** 31);
    const plan = lead?.plan
      ? variedPlan(lead.plan, freedom.mayPrescribe ? draws : [], entropy, steering)
      : newPlan(freedom.each, entropy, steering);
    return { plan, steering };
  }

  /** What a game printed, less the words that another printed too. A secret word is among those that are left. */
  private tellingIn(trial: Trial): Clues {
    const { blind } = this.freedom;
    const usual = printedIn(blind[Math.floor(this.random() * blind.length)] ?? trial).words;
    const { numbers, words } = printedIn(trial);
    return { numbers, words: words.filter((word) => !usual.includes(word)) };
  }

  /** Gives the games that the case could keep. One that has been played before keeps its history. */
  private async play(attempts: readonly Attempt[]): Promise<Trial[]> {
    const { solution, standard, limits } = this.setting;
    const { each, players, blind, mayPrescribe } = this.freedom;
    const isClosed = blind.some(({ game }) => game.closeInput);
    const mayDraw = blind.some(({ game }) => game.draws?.length);
    const runs = attempts.map(({ plan, steering }) => {
      const typing = new Typing(each, plan, players, steering);
      const game: Game = {
        ...gameFor(each, { args: linesIn(plan.args), input: linesIn(plan.input) }, standard.suite),
        closeInput: isClosed,
        entropy: plan.entropy,
        draws: plan.draws,
        player: typing.player,
      };
      return { plan, typing, game, old: game.player || mayDraw ? undefined : this.known.get(keyOf(game)) };
    });
    const fresh = runs.filter(({ old }) => !old);
    const traces = await solution.trace(fresh.map(({ game }) => game));
    const trials = runs.flatMap((run) => {
      const trial = run.old ?? trialOf(traces[fresh.indexOf(run)] as Trace, standard.suite);
      const plan = {
        ...run.plan,
        answers: run.typing.given,
        draws: (mayPrescribe && trial.game.draws) || [],
      };
      // The case's own player knows whether a prompt has an answer.
      const game = { ...run.game, player: players(plan.entropy) };
      if (!run.old && complaintAbout({ ...trial.transcript, game }, limits)) {
        this.broken ??= trial;
        return [];
      }
      // A case is judged as one with chance only if the games that were drawn for it have some.
      if (!mayDraw && trial.game.draws?.length) return [];
      const key = keyOf(trial.game);
      const first = this.known.get(key) ?? trial;
      first.plan ??= plan;
      this.known.set(key, first);
      return first;
    });
    return [...new Set(trials)];
  }
}
