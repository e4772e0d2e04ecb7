import type { Assignment, Definition, GameDefinition, ProgramReader } from "../assignments/assignment.js";
import { loadAssignment } from "../assignments/load.js";
import { UsageError } from "../model/errors.js";
import { remark } from "./terminal.js";

export const readProgram: ProgramReader = async (path) => {
  const { readSubmission } = await import("../intake/single.js");
  return (await readSubmission(path)).load();
};

export function openAssignment(argument: string): Promise<Assignment> {
  return loadAssignment(argument, readProgram);
}

/** For what only the built-in games can do. `ability` completes "Only the built-in games have …". */
export function gameOf(definition: Definition, ability: string): GameDefinition {
  if ("variation" in definition) return definition;
  throw new UsageError(`Only the built-in games have ${ability}.`);
}

/** Says so before anyone is graded, if the solution's chance is too much for the judge. */
export function warnOfChance(definition: Definition): void {
  if (
    definition.kind !== "cases" ||
    !definition.suite.solution ||
    definition.suite.chance?.isSearchable !== false
  )
    return;
  remark(
    "The solution draws too many random numbers, or too fine ones, for its games to be searched. A program that draws",
    "just as it does is graded, and any other is held. If it is seeded and the handout says how, set compare.wording to exact.",
  );
}
