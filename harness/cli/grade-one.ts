import type { Assignment } from "../assignments/assignment.js";
import { gradeClass } from "../grade/class.js";
import { Grader } from "../grade/grader.js";
import { prepare } from "../grade/solution.js";
import type { Results, SubmissionResult } from "../model/results.js";
import type { Submission } from "../model/submission.js";
import { confine, type SandboxPolicy } from "../run/confine.js";
import { warnOfChance } from "./open-assignment.js";

/** Grades one submission at a time, exactly as a class is graded. */
export type Check = (submission: Submission) => Promise<{ results: Results; result: SubmissionResult }>;

export async function withChecker<T>(
  unprepared: Assignment,
  policy: SandboxPolicy,
  use: (check: Check) => Promise<T>,
): Promise<T> {
  const confinement = await confine(policy, unprepared.paths);
  const assignment = await prepare(unprepared, confinement);
  warnOfChance(assignment.definition);
  const grading = new Grader(assignment.definition, confinement);
  try {
    return await use(async (submission) => {
      const results = await gradeClass(assignment, [submission], { grading, jobs: 1 });
      return { results, result: results.submissions[0] as SubmissionResult };
    });
  } finally {
    await grading.close();
  }
}
