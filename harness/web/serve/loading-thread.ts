import { resolve } from "node:path";
import type { Assignment, ProgramReader } from "../../assignments/assignment.js";
import { answersBeside } from "../../assignments/file/answers-file.js";
import { loadFile } from "../../assignments/file/load-file.js";
import { publicSettings } from "../../assignments/file/pack.js";
import { loadAssignment } from "../../assignments/load.js";
import { isBuiltIn } from "../../boards/games.js";
import { type Rubric, rubricOf } from "../../grade/score.js";
import { prepare } from "../../grade/solution.js";
import { takeTasks } from "../../grade/thread-pool.js";
import { readSubmission } from "../../intake/single.js";
import { UsageError } from "../../model/errors.js";
import type { Confinement } from "../../run/sandbox.js";
import { type Showcase, showcaseOf } from "./showcase.js";

export interface LoadingTask {
  readonly argument: string;
  readonly confinement: Confinement;
}

/** An assignment as students may know it, with the solution's games recorded. */
export interface Loaded {
  readonly assignment: Assignment;
  readonly rubric: Rubric;
  readonly showcase: Showcase;
  /** The files of its module, as a pack has them. */
  readonly module?: { readonly name: string; readonly data: Readonly<Record<string, string>> };
}

const readProgram: ProgramReader = async (path) => (await readSubmission(path)).load();

/** The hidden cases and the private seed never leave this thread, so no later mistake can give them away. */
takeTasks(async ({ argument, confinement }: LoadingTask): Promise<Loaded> => {
  const whole = await loadAssignment(argument, readProgram);
  const file = isBuiltIn(argument) ? undefined : await loadPublic(argument);
  const { name, definition, policy, answers, leftOut, argument: typed } = file ?? whole;
  const paths = [...new Set(file ? [...whole.paths, answersBeside(resolve(argument))] : [])];
  const assignment = await prepare(
    { name, argument: typed, definition, policy, answers, leftOut, paths },
    { ...confinement, hidden: [...confinement.hidden, ...paths] },
  );
  return {
    assignment,
    // A module's criteria may have functions on them, which cannot leave a thread.
    rubric: JSON.parse(JSON.stringify(await rubricOf(assignment))),
    showcase: await showcaseOf(assignment.definition),
    module: file && "module" in file.settings ? { name: file.settings.module, data: file.data } : undefined,
  };
});

async function loadPublic(path: string): ReturnType<typeof loadFile> {
  const file = await loadFile(path, readProgram, publicSettings);
  const suite = file.definition.kind === "cases" ? file.definition.suite : undefined;
  if (suite?.recordings)
    throw new UsageError(`${path} is a pack, which has no solution to judge with. Give the assignment file.`);
  if (suite?.cases.length === 0)
    throw new UsageError(`Every case of ${path} is hidden, so there is nothing for students to check.`);
  return file;
}
