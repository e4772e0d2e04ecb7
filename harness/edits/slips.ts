import type { Code } from "../languages/syntax/parse.js";
import { groupBy } from "../model/group-by.js";
import { interleave } from "../model/lists.js";
import { lineAt } from "../model/submission.js";
import { editsOf } from "./all.js";
import type { Edit } from "./edit.js";
import type { EditableProgram } from "./switches/editable-program.js";

/** Costlier edits are no slips that a student would make. */
const MOST_COST = 2.5;

/** The faults to plant in a solution. Every line gets its likeliest before any gets a second, in case a budget runs out. */
export function slipsIn(solution: EditableProgram): Edit[] {
  const slips = solution.codes.flatMap((code) => editsOf(code).filter((edit) => isSlip(edit, code)));
  return interleave([...groupBy(slips, (edit) => JSON.stringify(solution.placeOf(edit))).values()]);
}

/** A change to one line. Text and types are left alone: a message that no case prints shows as a line that none runs. */
function isSlip({ cost, spans, kind }: Edit, { text }: Code): boolean {
  const lines = new Set(spans.map(({ start }) => lineAt(text, start)));
  const isCode = kind !== "string" && kind !== "format" && kind !== "type";
  return cost <= MOST_COST && lines.size === 1 && isCode && spans.every(({ gap }) => !gap);
}
