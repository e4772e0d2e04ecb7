import { ingredientsIn } from "../edits/all.js";
import type { Edit } from "../edits/edit.js";
import { forSolution, stepsAllowed, turnsIn } from "../edits/switches/budget.js";
import { BUILDS_AT_ONCE, type EditableProgram, MOST_IN_A_BUILD } from "../edits/switches/editable-program.js";
import { isTraced } from "../edits/switches/sites.js";
import type { SwitchedProgram, Trace } from "../edits/switches/switched-program.js";
import { prints } from "../languages/syntax/statements.js";
import type { Budget, Site } from "../languages/syntax/switch-syntax.js";
import { uniqueBy } from "../model/group-by.js";
import type { Game, Place, Transcript } from "../model/program.js";
import { rememberedFor } from "../model/remembered.js";
import { lineAt } from "../model/submission.js";
import { type Clues, cluesIn } from "./steering.js";

/** A game, to be played with some edits on. */
export interface EditedGame {
  readonly game: Game;
  readonly edits: readonly Edit[];
  /** Those that the solution takes. */
  readonly steps: number;
}

/** A game that takes all the steps that a language allows lasts about as long as so many turns. */
const TURNS_FOR_MOST_STEPS = 2000;
const DRAWS_IN_A_TURN = 10;

/** The solution with small faults planted behind switches, built once for each of two cores. */
export class PlantedSolution {
  /** The work that it has done, in turns. */
  spent = 0;
  readonly edits: readonly Edit[];
  /** Its statements and tests. */
  readonly sites: readonly Site[];
  readonly constants: Clues;
  /** Its literals that are one word, and are not simply printed. */
  readonly commands: readonly string[];
  readonly budget: Budget;

  /** The sites that a game reaches if it runs an edit's code. Undefined stands for code that every game may run. */
  readonly sitesOf = rememberedFor((edit: Edit): (Site | undefined)[] =>
    this.subject
      .sitesOf(edit)
      .map((site) =>
        site?.gap
          ? this.sites.find(
              (next) => next.code === site.code && next.start >= site.start && site.node.contains(next),
            )
          : site,
      ),
  );

  /** The literals on an edit's line. */
  readonly constantsAt = rememberedFor((edit: Edit): Clues => {
    const { file, line } = this.subject.placeOf(edit);
    return this.literalsIn(file, line);
  });

  private constructor(
    private readonly subject: EditableProgram,
    private readonly programs: readonly [SwitchedProgram, ...SwitchedProgram[]],
  ) {
    this.edits = programs[0].edits;
    this.sites = subject.sites.filter((site) => isTraced(site) && !site.gap);
    this.constants = this.literalsIn();
    const unprinted = subject.codes.map((code) => ({
      ...code,
      nodes: code.nodes.filter((node) => !prints(node.within("action") ?? node)),
    }));
    this.commands = ingredientsIn(unprinted).strings.filter((text) => /^[a-z]+$/.test(text));
    this.budget = subject.language.switches.budget;
  }

  /** Undefined if it cannot be built with switches. With no edits, it still tells what a game reaches. */
  static async build(subject: EditableProgram, edits: readonly Edit[]): Promise<PlantedSolution | undefined> {
    const planted = subject.sorted(edits)[0].slice(0, MOST_IN_A_BUILD);
    const builds = Array.from({ length: planted.length > 0 ? BUILDS_AT_ONCE : 1 }, () =>
      subject.build(planted).catch(() => undefined),
    );
    const [first, ...others] = (await Promise.all(builds)).filter((program) => program !== undefined);
    return first && new PlantedSolution(subject, [first, ...others]);
  }

  async trace(games: readonly Game[]): Promise<Trace[]> {
    const { mostSteps } = forSolution(this.budget);
    const traces = await this.shared(games, (program, share) => program.trace(share, mostSteps));
    for (const { transcript, steps } of traces) this.spent += this.costOf(transcript, steps);
    return traces;
  }

  async play(games: readonly EditedGame[]): Promise<Transcript[]> {
    const runs = games.map((run) => ({ ...run, steps: stepsAllowed(run.steps, forSolution(this.budget)) }));
    const transcripts = await this.shared(runs, (program, share) => program.play(share));
    for (const [n, transcript] of transcripts.entries())
      this.spent += this.costOf(transcript, games[n]?.steps ?? 0);
    return transcripts;
  }

  /** In turns. */
  costOf(transcript: Transcript, steps: number): number {
    const computing = (TURNS_FOR_MOST_STEPS * steps) / this.budget.mostSteps;
    return turnsIn([transcript]) + computing + (transcript.draws?.length ?? 0) / DRAWS_IN_A_TURN;
  }

  /** Into few groups, in each of which all can be on together. */
  grouped(edits: readonly Edit[]): Edit[][] {
    const groups: { edits: Edit[]; taken: number[] }[] = [];
    for (const edit of edits) {
      const own = this.programs[0].board.sitesChangedBy(edit);
      const group = groups.find(({ taken }) => !own.some((site) => taken.includes(site)));
      if (!group) groups.push({ edits: [edit], taken: own });
      group?.edits.push(edit);
      group?.taken.push(...own);
    }
    return groups.map((group) => group.edits);
  }

  /** The lines with a statement or a test that is not among these. */
  linesBeyond(reached: ReadonlySet<Site>): Place[] {
    const places = this.sites
      .filter((site) => !reached.has(site))
      .map(({ code, start }) => ({ file: code.path, line: lineAt(code.text, start) }));
    return uniqueBy(places, (place) => JSON.stringify(place));
  }

  private literalsIn(file?: string, line?: number): Clues {
    const codes = this.subject.codes.map((code) => ({
      ...code,
      nodes: code.nodes.filter(
        ({ start }) => !file || (code.path === file && lineAt(code.text, start) === line),
      ),
    }));
    const { numbers, characters, strings } = ingredientsIn(codes);
    return cluesIn([...numbers, ...characters, ...strings].join(" "));
  }

  /** Deals the games out to the programs in turn. */
  private async shared<G, R>(
    games: readonly G[],
    play: (program: SwitchedProgram, share: G[]) => Promise<R[]>,
  ): Promise<R[]> {
    const { length } = this.programs;
    const shares = await Promise.all(
      this.programs.map((program, own) =>
        play(
          program,
          games.filter((_, n) => n % length === own),
        ),
      ),
    );
    return games.map((_, n) => shares[n % length]?.[Math.floor(n / length)] as R);
  }
}
