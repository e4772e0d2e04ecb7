import { existsSync } from "node:fs";
import { UsageError } from "../model/errors.js";
import type { SubmissionResult } from "../model/results.js";
import { type Identity, idsOf } from "../model/submission.js";
import type { Entry } from "./adjustments-file.js";
import { adjusted } from "./score.js";

/** In the output folder. It is the instructor's, and `grade` only reads it. */
export const ADJUSTMENTS_FILE = "adjustments.yaml";

export async function readAdjustments(path: string): Promise<Entry[]> {
  return existsSync(path) ? (await import("./adjustments-file.js")).readEntries(path) : [];
}

/** `unmatched` has the ids of entries that changed nothing. */
export function applyAdjustments(
  results: readonly SubmissionResult[],
  entries: readonly Entry[],
): { submissions: SubmissionResult[]; unmatched: string[] } {
  const submissions = [...results];
  const unmatched: string[] = [];
  for (const entry of entries) {
    const owner = ownerOf(entry.id, submissions);
    const changed = owner && withAdjustment(owner, entry);
    if (owner && changed && changed !== owner) submissions[submissions.indexOf(owner)] = changed;
    else unmatched.push(entry.id);
  }
  return { submissions, unmatched };
}

/** The submission that an id means: its own id first, then any student's. */
export function ownerOf<T extends Identity>(id: string, submissions: readonly T[]): T | undefined {
  const owners = submissions.filter((each) => idsOf(each).includes(id.toLowerCase()));
  const exact = owners.find((each) => each.id === id);
  if (exact || owners.length < 2) return exact ?? owners[0];
  throw new UsageError(
    `${id} could be any of ${owners.map((each) => each.id).join(", ")}. Use one of those ids.`,
  );
}

/** Setting the score is also how an instructor grades a held submission by hand. */
function withAdjustment(result: SubmissionResult, { points = 0, score, comment }: Entry): SubmissionResult {
  if (score === undefined) return adjusted(result, { points, comment });
  if (result.status === "graded") return adjusted(result, { points: score - result.score, comment });
  const { reason, ...rest } = result;
  return adjusted(
    { ...rest, status: "graded", score: 0, notes: [...rest.notes, `Graded by hand. ${reason}`] },
    { points: score, comment },
  );
}
