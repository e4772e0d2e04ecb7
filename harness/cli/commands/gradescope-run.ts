import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Assignment } from "../../assignments/assignment.js";
import { readSubmission } from "../../intake/single.js";
import { DEFAULT_LIMITS } from "../../model/program.js";
import type { Identity } from "../../model/submission.js";
import { gradescopeResults } from "../../report/gradescope-results.js";
import { withChecker } from "../grade-one.js";
import { openAssignment } from "../open-assignment.js";
import { toJson } from "../terminal.js";

/** Gradescope gives up after ten minutes by default, and that scores 0. */
const MOST_SECONDS = 360;

/** Grades the one submission in Gradescope's folder layout. */
export default async function gradescopeRun(argument: string, root: string): Promise<void> {
  const assignment = withinGradescopesTime(await openAssignment(argument));
  const { identity, load } = await readSubmission(join(root, "submission"));
  const submission = {
    identity: { ...identity, ...identityIn(join(root, "submission_metadata.json")) },
    load,
  };
  const { results, result } = await withChecker(assignment, "or-other-user", (check) => check(submission));
  await writeFileAtomic(join(root, "results", "results.json"), toJson(gradescopeResults(result, results)));
}

/** An instructor who allows more than playgrade's own default has raised Gradescope's limit too. */
function withinGradescopesTime(assignment: Assignment): Assignment {
  const { definition } = assignment;
  const { totalSeconds } = definition.limits;
  if (totalSeconds > DEFAULT_LIMITS.totalSeconds) return assignment;
  const limits = { ...definition.limits, totalSeconds: Math.min(totalSeconds, MOST_SECONDS) };
  return { ...assignment, definition: { ...definition, limits } };
}

/** Lateness is measured from when it was handed in, since a regrade runs later. */
function identityIn(path: string): Partial<Identity> {
  if (!existsSync(path)) return {};
  const metadata: { created_at?: string; users?: { name?: string; email?: string }[] } = JSON.parse(
    readFileSync(path, "utf8"),
  );
  const students = (metadata.users ?? []).map(({ name, email }) => ({ name, email }));
  return { system: "gradescope", submittedAt: metadata.created_at, students };
}
