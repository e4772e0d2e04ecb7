import { makeReady } from "../../grade/ready.js";
import { audit as plantFaults } from "../../locate/audit.js";
import { Laboratory } from "../../locate/laboratory.js";
import { UsageError } from "../../model/errors.js";
import { renderAudit } from "../../report/terminal/audit.js";
import { openAssignment } from "../open-assignment.js";
import { type Progress, startProgress } from "../progress.js";
import { print, remark, toJson, wantsColor } from "../terminal.js";

export default async function audit(argument: string, options: { readonly json?: boolean }): Promise<void> {
  const assignment = await openAssignment(argument);
  const solution = assignment.definition.kind === "cases" && assignment.definition.suite.solution;
  const { definition, confinement } = await makeReady(assignment);
  if (!solution || definition.kind !== "cases")
    throw new UsageError(
      "An audit plants faults in your solution, so it needs an assignment file with reference.",
    );
  const laboratory = await Laboratory.open(definition, confinement);
  let progress: Progress | undefined;
  const found = await plantFaults(laboratory, definition, solution, async (total) => {
    remark(`Planting up to ${total} small faults in the solution.`);
    progress = await startProgress(total);
    return progress;
  }).finally(() => {
    progress?.stop();
    return laboratory.close();
  });
  const names = definition.suite.cases.map(({ name }) => name);
  print(options.json ? toJson(found) : renderAudit(found, names, wantsColor()));
}
