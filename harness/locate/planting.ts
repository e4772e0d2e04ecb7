import type { Edit } from "../edits/edit.js";
import type { Game, Transcript } from "../model/program.js";
import { stepsAllowed } from "./budget.js";
import type { Probe, Study } from "./study.js";
import type { SwitchedProgram } from "./switched-program.js";

/** What became of a planted fault. */
export interface Fate {
  /** An `alike` one gets full marks too, but no game tells it from the solution. */
  readonly kind: "caught" | "missed" | "alike";
  /** Some fresh games that would catch it. */
  readonly games?: readonly Game[];
}

/** An edit that the cases miss gets this many fresh games at first, so that a few can be found which catch many. */
const FIRST_FRESH_GAMES = 24;
const MOST_FRESH_GAMES = 168;

/** Plays the faults that are planted in one build of the solution. */
export class Planting {
  games = 0;

  constructor(
    private readonly program: SwitchedProgram,
    private readonly cases: Study,
    private readonly fresh: Study | undefined,
  ) {}

  async fatesOf(edits: readonly Edit[]): Promise<Map<Edit, Fate>> {
    const { cases, fresh, program } = this;
    const { laboratory } = cases;
    const fates = new Map<Edit, Fate>();
    for (const edit of (await this.wrongGames(cases, edits, 1)).keys()) {
      // With chance, a game that differs may still be one that the solution could have played.
      const again = laboratory.hasChance
        ? await cases.survey(program, edit, laboratory.rules, laboratory.definition)
        : undefined;
      this.games += again?.transcripts.length ?? 0;
      fates.set(edit, { kind: again && laboratory.passesAll(again) ? "missed" : "caught" });
    }
    const rest = edits.filter((edit) => !fates.has(edit));
    const exposures = fresh && (await this.wrongGames(fresh, rest, FIRST_FRESH_GAMES, MOST_FRESH_GAMES));
    for (const edit of rest) {
      const games = exposures?.get(edit)?.map(({ game }) => game);
      const isTried = [cases, fresh].some((study) => study && tries(study, edit));
      fates.set(edit, { kind: games || !isTried ? "missed" : "alike", games });
    }
    return fates;
  }

  /** For each edit that gets a game wrong, the first few that it does. Games are added in ever larger rounds. */
  private async wrongGames(
    study: Study,
    edits: readonly Edit[],
    first: number,
    most?: number,
  ): Promise<Map<Edit, Probe[]>> {
    const found = new Map<Edit, Probe[]>();
    const waiting = new Map(edits.map((edit) => [edit, study.reaching(edit).slice(0, most)]));
    for (let count = first; ; count *= 2) {
      const runs = [...waiting]
        .filter(([edit]) => !found.has(edit))
        .flatMap(([edit, probes]) => probes.splice(0, count).map((probe) => ({ edit, probe })));
      if (runs.length === 0) return found;
      this.games += runs.length;
      const transcripts = await this.program.play(
        runs.map(({ edit, probe }) => ({
          edit,
          game: probe.game,
          steps: stepsAllowed(probe.steps, study.budget),
        })),
      );
      for (const [n, { edit, probe }] of runs.entries()) {
        const { faults, distance } = probe.read(transcripts[n] as Transcript);
        const differs = study.laboratory.hasChance && distance !== probe.before.distance;
        if (differs || faults.size > probe.before.faults.size)
          found.set(edit, [...(found.get(edit) ?? []), probe]);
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
