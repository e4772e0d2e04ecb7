import { recordSuite } from "../cases/record.js";
import { caseRules } from "../cases/rules.js";
import type { Case, CaseSuite, Solution } from "../cases/suite.js";
import { examine } from "../judge/examine.js";
import type { Comparing } from "../model/comparing.js";
import { DEFAULT_LIMITS } from "../model/program.js";
import { playScript } from "./script-host.js";

export interface Scripted {
  readonly solution: string;
  readonly each?: Partial<Case>;
  readonly compare?: Partial<Comparing>;
  readonly seed?: number;
  /** The grader has only the recordings, as a pack does. */
  readonly isPack?: boolean;
}

export interface Grade {
  /** `right`, `wording`, `asks`, `held`, `unchecked`, or the kind of fault that fails the case. */
  readonly verdict: string;
  readonly summary: string | undefined;
  /** How many games the solution played for it. */
  readonly solutionGames: number;
}

/** Grades scripts by a script on one case, with no process. `script-host.ts` says what a script is. */
export async function graderFor(assignment: Scripted): Promise<(script: string) => Promise<Grade>> {
  const { seed = 1, isPack } = assignment;
  let solutionGames = 0;
  const solution: Solution = async (games) => {
    solutionGames += games.length;
    return games.map((game) => playScript(assignment.solution, game));
  };
  const plan: CaseSuite = {
    cases: [{ name: "plays", hidden: false, args: [], input: [], count: 50, files: [], ...assignment.each }],
    compare: {
      whitespace: "trailing",
      ignoreCase: false,
      ignoreLines: [],
      turnByTurn: true,
      ...assignment.compare,
    },
    solution: { sources: [{ path: "solution.js", text: assignment.solution }] },
  };
  const suite = await recordSuite({ suite: plan, seed, limits: DEFAULT_LIMITS }, solution);
  const rules = caseRules({ suite, seed }, isPack ? undefined : solution);
  return async (text) => {
    const before = solutionGames;
    const program = { play: (async (games) => games.map((game) => playScript(text, game))) as Solution };
    const candidate = { program, sources: [{ path: "program.js", text }], language: "javascript" as const };
    const { verdicts, asked, unexplained, unchecked } = await examine(rules, candidate, { games: 0, seed });
    const [fault] = Object.entries(verdicts).flatMap(([, each]) =>
      each.status === "fail" ? each.evidence : [],
    );
    const status = unexplained?.length ? "held" : unchecked?.plays ? "unchecked" : undefined;
    const verdict =
      status ?? (verdicts.plays?.status === "pass" && asked?.length ? "asks" : (fault?.kind ?? "right"));
    return { verdict, summary: fault?.summary, solutionGames: solutionGames - before };
  };
}
