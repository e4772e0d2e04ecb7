import type { Definition } from "../assignments/assignment.js";
import { type Playbook, playbookFor } from "../assignments/rules.js";
import { turnsIn } from "../edits/switches/budget.js";
import { Workbench } from "../grade/solution.js";
import type { Survey } from "../judge/examine.js";
import { BUILDS, type Criterion, checksOf } from "../judge/rules.js";
import type { BuildRequest } from "../languages/build.js";
import type { EntryPoint } from "../languages/runner.js";
import { scan } from "../languages/source-code.js";
import { type Code, parse } from "../languages/syntax/parse.js";
import type { Game, Transcript } from "../model/program.js";
import type { Work } from "../model/submission.js";
import type { Confinement } from "../run/sandbox.js";
import { type FreshGames, freshGames, type GamePlan } from "./fresh.js";

/** All that trying edits needs of an assignment and a machine. One serves a whole class. */
export class Laboratory {
  readonly asGraded: GamePlan;
  /** The criterion that each check belongs to. */
  readonly criteria: ReadonlyMap<string, Criterion>;
  private fresh: Promise<FreshGames | undefined> | undefined;

  private constructor(
    readonly definition: Definition,
    private readonly playbook: Playbook,
    private readonly workbench: Workbench,
    /** The solution's files, parsed. */
    readonly models: readonly Code[],
    /** The work that the solution has done in judging. */
    readonly spent: { readonly turns: number },
  ) {
    this.asGraded = { rules: playbook.rules, effort: definition };
    this.criteria = new Map(
      [BUILDS, ...playbook.rules.criteria].flatMap((criterion) =>
        checksOf(criterion).map(({ id }) => [id, criterion]),
      ),
    );
  }

  static async open(definition: Definition, confinement: Confinement): Promise<Laboratory> {
    const workbench = new Workbench(definition, confinement);
    const spent = { turns: 0 };
    const playSolution = async (games: readonly Game[]): Promise<Transcript[]> => {
      const transcripts = await workbench.playSolution(games);
      spent.turns += turnsIn(transcripts);
      return transcripts;
    };
    const playbook = await playbookFor(definition, workbench.solution && playSolution);
    const models = (await scan(workbench.solution?.sources ?? [])).map((file) => parse(file, file.syntax));
    return new Laboratory(definition, playbook, workbench, await Promise.all(models), spent);
  }

  get hasChance(): boolean {
    return this.definition.kind === "cases" && this.definition.suite.chance !== undefined;
  }

  isWording(check: string): boolean {
    return this.criteria.get(check)?.isWording === true;
  }

  passesAll({ passed }: Survey): boolean {
    return [...this.criteria.keys()].every((id) => passed.has(id));
  }

  entryPoints(request: Work & Partial<BuildRequest>): Promise<EntryPoint[]> {
    return this.workbench.entryPoints({ ...request, preferredName: this.playbook.mainClass });
  }

  /** Games that grading does not play, where there is an oracle for them. `variations` counts only the first time. */
  freshGames(variations: number): Promise<FreshGames | undefined> {
    this.fresh ??= freshGames(this.definition, this.playbook.rules, this.workbench, this.models, variations);
    return this.fresh;
  }

  close(): Promise<void> {
    return this.workbench.close();
  }
}
