import type { Assignment, Definition, GameDefinition, ProgramReader } from "../assignments/assignment.js";
import { loadAssignment } from "../assignments/load.js";
import { UsageError } from "../model/errors.js";
import { groupBy } from "../model/group-by.js";
import { remark } from "./terminal.js";

const MOST_LINES = 10;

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

/** Before anyone is graded, tells the instructor where the solution has code that no game runs. */
export function remarkOnReach(unprepared: Definition, ready: Definition): void {
  // Games that came recorded, as in a pack, are not the reader's to improve.
  if (unprepared.kind !== "cases" || unprepared.suite.recordings) return;
  if (ready.kind !== "cases" || !ready.suite.solution) return;
  const { unreached } = ready.suite;
  if (!unreached)
    remark(
      "The solution could not be followed line by line, so no games were chosen by it. A rare branch may go untested.",
    );
  for (const [file, places] of groupBy(unreached ?? [], ({ file }) => file)) {
    const lines = places.slice(0, MOST_LINES).map(({ line }) => line);
    const more = places.length > MOST_LINES ? ` and ${places.length - MOST_LINES} more` : "";
    remark(
      `No game reaches ${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}${more} of the solution's ${file}.`,
    );
  }
}
