import pLimit from "p-limit";
import type { Edit } from "../edits/edit.js";
import { stepsAllowed } from "../edits/switches/budget.js";
import { BUILDS_AT_ONCE, dealt } from "../edits/switches/editable-program.js";
import type { SwitchedProgram } from "../edits/switches/switched-program.js";
import type { Game, Transcript } from "../model/program.js";
import { BROKEN_DOWN } from "./probes.js";
import type { Probe, Study } from "./study.js";

/** What became of a planted fault. */
export interface Fate {
  /** An `alike` one gets full marks too, but no game tells it from the solution. An `undecided` one plays another game with the same draws, which may still be one that the solution could have played. */
  readonly kind: "caught" | "missed" | "alike" | "undecided";
  /** Some fresh games that would catch it. */
  readonly games?: readonly Game[];
}

export type StartProgress = (total: number) => Promise<{ advance(): void }>;

interface WrongGame {
  readonly game: Game;
  /** No other draws could excuse it. */
  readonly isSure: boolean;
}

/** An edit that the cases miss gets this many fresh games at first, so that a few can be found which catch many. */
const FIRST_FRESH_GAMES = 24;
const MOST_FRESH_GAMES = 168;
const EDITS_AT_ONCE = 16;

/** Each build has its share of the games, and the faults that are left when those run out stay undecided.
 * `search` looks through all that the cases allow, for the faults that no game has shown. */
export async function fatesOf(
  edits: readonly Edit[],
  cases: Study,
  fresh: Study | undefined,
  search: (edits: readonly Edit[]) => Promise<Map<Edit, Game>>,
  startProgress: StartProgress,
): Promise<Map<Edit, Fate>> {
  const { subject, budget } = cases;
  const [switched, rebuilt] = subject.sorted(edits);
  const shares = dealt(switched.slice(0, budget.switched));
  const builds = [...shares, ...rebuilt.slice(0, budget.rebuilt).map((edit) => [edit])];
  const progress = await startProgress(builds.flat().length);
  const fates = new Map<Edit, Fate>();
  const plantings = new Map<Edit, Planting>();
  const plant = async (planted: readonly Edit[]): Promise<void> => {
    const program = await subject.build(planted);
    // An edit that the compiler refuses is no fault, but a whole build that fails leaves many untried.
    const waiting = [...(program?.edits ?? (planted.length > 1 ? planted : []))];
    for (const edit of waiting) fates.set(edit, { kind: "undecided" });
    if (!program) return;
    const planting = new Planting(program, cases, fresh);
    while (waiting.length > 0 && planting.games < budget.games / shares.length) {
      for (const [edit, fate] of await planting.fatesOf(waiting.splice(0, EDITS_AT_ONCE))) {
        fates.set(edit, fate);
        plantings.set(edit, planting);
        if (fate.kind !== "undecided") progress.advance();
      }
    }
    const isNeeded =
      cases.laboratory.hasChance && program.edits.some((edit) => fates.get(edit)?.kind !== "caught");
    if (!isNeeded) await program.close();
  };
  const searchFurther = async (): Promise<void> => {
    const { hasChance } = cases.laboratory;
    const unshown = [...fates].filter(
      ([, { kind, games }]) => kind === "alike" || (kind === "missed" && !games),
    );
    // None is called harmless before this search has ended.
    for (const [edit, { kind }] of unshown) if (kind === "alike") fates.set(edit, { kind: "undecided" });
    const found = await search(unshown.map(([edit]) => edit));
    for (const [edit, fate] of unshown) {
      const game = found.get(edit);
      // A game that chance decides cannot be pasted in as a case, and grading may yet catch the fault by its own draws.
      if (game && !hasChance) fates.set(edit, { kind: "missed", games: [game] });
      else if (!game) fates.set(edit, fate);
    }
  };
  const judgeChance = async (): Promise<void> => {
    const { spent } = cases.laboratory;
    const programs = [...new Set(plantings.values())].map(({ program }) => program);
    const turns = (): number => programs.reduce((sum, each) => sum + each.turns, spent.turns);
    const most = turns() + budget.turns;
    for (const edit of edits) {
      const planting = plantings.get(edit);
      if (!planting || fates.get(edit)?.kind !== "undecided" || turns() > most) continue;
      fates.set(edit, await planting.decide(edit));
      progress.advance();
    }
  };
  await pLimit(BUILDS_AT_ONCE)
    .map(builds, plant)
    .then(searchFurther)
    .then(judgeChance)
    .catch((error: unknown) => {
      if (!subject.signal.aborted) throw error;
    });
  return fates;
}

/** Plays the faults that are planted in one build of the solution. */
class Planting {
  games = 0;

  constructor(
    readonly program: SwitchedProgram,
    private readonly cases: Study,
    private readonly fresh: Study | undefined,
  ) {}

  async fatesOf(edits: readonly Edit[]): Promise<Map<Edit, Fate>> {
    const { cases, fresh } = this;
    const fates = new Map<Edit, Fate>();
    for (const [edit, [first]] of await this.wrongGames(cases, edits, 1))
      fates.set(edit, { kind: first?.isSure ? "caught" : "undecided" });
    const rest = edits.filter((edit) => !fates.has(edit));
    const exposures = fresh && (await this.wrongGames(fresh, rest, FIRST_FRESH_GAMES, MOST_FRESH_GAMES));
    for (const edit of rest) {
      const games = exposures?.get(edit)?.map(({ game }) => game);
      const isTried = [cases, fresh].some((study) => study && tries(study, edit));
      fates.set(edit, { kind: games || !isTried ? "missed" : "alike", games });
    }
    return fates;
  }

  /** Judges an undecided fault's chance, as grading would. That takes thousands of games. */
  async decide(edit: Edit): Promise<Fate> {
    const survey = await this.cases.survey(this.program, edit);
    return { kind: survey && this.cases.laboratory.passesAll(survey) ? "missed" : "caught" };
  }

  /** For each edit that gets a game wrong, the first few that it does. Games are added in ever larger rounds. */
  private async wrongGames(
    study: Study,
    edits: readonly Edit[],
    first: number,
    most?: number,
  ): Promise<Map<Edit, WrongGame[]>> {
    const found = new Map<Edit, WrongGame[]>();
    const waiting = new Map(edits.map((edit) => [edit, study.reaching(edit).slice(0, most)]));
    for (let count = first; ; count *= 2) {
      const runs = [...waiting]
        .filter(([edit]) => !found.has(edit))
        .flatMap(([edit, probes]) => probes.splice(0, count).map((probe) => ({ edit, probe })));
      if (runs.length === 0) return found;
      this.games += runs.length;
      const steps = (probe: Probe): number => stepsAllowed(probe.steps, study.budget);
      const games = runs.map(({ edit, probe }) => ({ edits: [edit], game: probe.game, steps: steps(probe) }));
      const transcripts = await this.program.play(games);
      for (const [n, { edit, probe }] of runs.entries()) {
        const { faults, distance } = probe.read(transcripts[n] as Transcript);
        const differs = study.laboratory.hasChance && distance !== probe.before.distance;
        const isSure = faults.size > probe.before.faults.size || (differs && distance === BROKEN_DOWN);
        if (differs || isSure) found.set(edit, [...(found.get(edit) ?? []), { game: probe.game, isSure }]);
      }
    }
  }
}

/** Some game runs the edited code. If that is the test of an `if`, some game also takes its branch. */
function tries(study: Study, edit: Edit): boolean {
  const [site] = study.subject.sitesOf(edit);
  const branch =
    site?.form === "condition" ? site.node.within("if", "loop")?.child("consequence") : undefined;
  const first =
    branch &&
    study.subject.sites.find((each) => each.code === site?.code && !each.gap && branch.contains(each));
  return study.reaching(edit).length > 0 && !(first && study.unreached().includes(first));
}
