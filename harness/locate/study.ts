import { distinct, editsOf } from "../edits/all.js";
import type { Edit } from "../edits/edit.js";
import { rewordings } from "../edits/rewordings.js";
import { stepsAllowed } from "../edits/switches/budget.js";
import type { EditableProgram } from "../edits/switches/editable-program.js";
import type { SwitchedProgram, Trace } from "../edits/switches/switched-program.js";
import { type Survey, survey } from "../judge/examine.js";
import type { Budget, Site } from "../languages/syntax/switch-syntax.js";
import { uniqueBy } from "../model/group-by.js";
import type { Game, Program, Transcript } from "../model/program.js";
import type { DiffRow } from "../model/verdict.js";
import type { GamePlan } from "./fresh.js";
import type { Laboratory } from "./laboratory.js";
import { type ProbeResult, probeGames, readerFor } from "./probes.js";

/** A game to try edits on, and how the program as it stands plays it. */
export interface Probe extends Trace {
  readonly game: Game;
  readonly before: ProbeResult;
  readonly fails: boolean;
  /** It fails in a way that the student is shown. */
  readonly failsOpenly: boolean;
  /** Its right output is known. */
  readonly isExact: boolean;
  read(transcript: Transcript): ProbeResult;
}

/** How a program is studied. By default it is as it was graded, with a few of its games as probes. */
export interface Approach extends GamePlan {
  readonly budget: Budget;
  gamesIn(baseline: Survey, program: Program): Promise<Game[]>;
}

const MOST_COMPARISONS = 6;

/** What is known of a program before it is edited: what it fails, and which code each game runs. */
export class Study {
  /** What an edited program may take for a game. */
  readonly steps: number;

  private constructor(
    readonly laboratory: Laboratory,
    readonly subject: EditableProgram,
    readonly program: SwitchedProgram,
    readonly baseline: Survey,
    readonly probes: readonly Probe[],
    readonly budget: Budget,
  ) {
    const finished = probes.filter(({ steps }) => steps < this.budget.mostSteps);
    this.steps = stepsAllowed(Math.max(0, ...finished.map(({ steps }) => steps)), this.budget);
  }

  /** Undefined if the program cannot be built with switches. */
  static async open(
    laboratory: Laboratory,
    subject: EditableProgram,
    approach: Partial<Approach> = {},
  ): Promise<Study | undefined> {
    const { language, sources } = subject.specimen;
    const {
      rules,
      effort,
      budget = subject.language.switches.budget,
      gamesIn = probeGames,
    } = { ...laboratory.asGraded, ...approach };
    const program = await subject.build([]);
    if (!program) return undefined;
    try {
      const { mostSteps } = budget;
      const candidate = { program: program.withEdit(undefined, mostSteps), sources, language };
      const baseline = await survey(rules, candidate, effort);
      const games = await gamesIn(baseline, candidate.program);
      const played = await candidate.program.play(games);
      const traces = await program.trace(games, mostSteps);
      const probes = games.map((game, n): Probe => {
        const [transcript, trace] = [played[n] as Transcript, traces[n] as Trace];
        const read = readerFor(baseline.referee, game);
        const before = read(transcript);
        const steps = transcript.ending.kind === "runaway" ? mostSteps : trace.steps;
        const failed = [...before.faults].filter((id) => id && !baseline.passed.has(id));
        return {
          ...trace,
          steps,
          game,
          read,
          before,
          isExact: baseline.referee.expected?.(game) !== undefined,
          fails: failed.length > 0,
          failsOpenly:
            !baseline.referee.isHidden?.(game) && failed.some((id) => !laboratory.criteria.get(id)?.hidden),
        };
      });
      return new Study(laboratory, subject, program, baseline, probes, budget);
    } catch (error) {
      await program.close();
      throw error;
    }
  }

  /** The lines that differ in the shortest game of each failed check. */
  comparisons(isWanted = (_id: string): boolean => true): (readonly DiffRow[])[] {
    const failures = this.baseline.found.failures.filter(({ fault }) => isWanted(fault.criterion));
    failures.sort((a, b) => a.fault.turn - b.fault.turn);
    const shortest = uniqueBy(failures, ({ fault }) => fault.criterion);
    return shortest.slice(0, MOST_COMPARISONS).flatMap(({ fault }) => {
      const exhibit = fault.explain().exhibit;
      return exhibit?.kind === "lines" ? [exhibit.rows] : [];
    });
  }

  /** The edits to code that a failing game runs. One costs more where passing games run that code too. */
  rankedEdits(): Edit[] {
    const { codes } = this.subject;
    const models = [...this.laboratory.models, ...codes];
    const comparisons = this.comparisons();
    const failing = this.probes.filter(({ fails }) => fails).length;
    return distinct(codes.flatMap((code) => [...rewordings(code, comparisons), ...editsOf(code, models)]))
      .flatMap((edit) => {
        const reaching = this.reaching(edit);
        const hits = reaching.filter(({ fails }) => fails).length;
        const suspicion = hits / Math.sqrt(failing * reaching.length);
        return hits > 0 ? { ...edit, cost: edit.cost + 1 - suspicion } : [];
      })
      .sort((a, b) => a.cost - b.cost);
  }

  /** The probes that an edit could change. */
  reaching(edit: Edit): Probe[] {
    const sites = this.subject.sitesOf(edit);
    return this.probes.filter(({ reached }) => sites.some((site) => !site || reached.has(site)));
  }

  /** The statements and tests that no probe runs. */
  unreached(): Site[] {
    const places = this.subject.sites.filter(({ form }) => form === "statement" || form === "condition");
    return places.filter((site) => !this.probes.some(({ reached }) => reached.has(site)));
  }

  /** All the games, with an edit on. Undefined if the program would then be held. */
  survey(
    program: SwitchedProgram,
    edit?: Edit,
    { rules, effort } = this.laboratory.asGraded,
  ): Promise<Survey | undefined> {
    const [sources, { language }] = [this.subject.sourcesWith(edit), this.subject.specimen];
    const candidate = { program: program.withEdit(edit, 8 * this.steps), sources, language };
    return survey(rules, candidate, effort).catch(() => void this.subject.signal.throwIfAborted());
  }
}
