import type { Assignment, Definition, ProgramReader } from "../assignments/assignment.js";
import type { BuiltIn } from "../assignments/built-in.js";
import { loadAssignment } from "../assignments/load.js";
import { builtInFor } from "../assignments/rules.js";
import { UsageError } from "../model/errors.js";

export const readProgram: ProgramReader = async (path) => {
  const { readSubmission } = await import("../intake/single.js");
  return (await readSubmission(path)).load();
};

export function openAssignment(argument: string): Promise<Assignment> {
  return loadAssignment(argument, readProgram);
}

/** For what only the two games can do. `ability` completes "Only Scat Scout and Gold Digger have …". */
export function gameOf(definition: Definition, ability: string): Promise<BuiltIn> {
  if ("variation" in definition) return builtInFor(definition);
  throw new UsageError(`Only Scat Scout and Gold Digger have ${ability}.`);
}
