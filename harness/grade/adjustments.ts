import { existsSync } from "node:fs";
import { UsageError } from "../model/errors.js";
import type { Adjustment, SubmissionResult } from "../model/results.js";
import { type Identity, idsOf } from "../model/submission.js";
import type { Entry } from "./adjustments-file.js";
import { ABOVE_MAXIMUM, adjusted, heldResult, type Rubric, total } from "./score.js";

/** In the output folder. It is the instructor's, and `grade` only reads it. */
export const ADJUSTMENTS_FILE = "adjustments.yaml";

const BY_HAND = "Graded by hand. ";
const NOTHING_HANDED_IN = "Nothing was handed in.";
/** Results of version 1 need not say who made an adjustment, but a late penalty has these words. */
const LATE_PENALTY = /^(Handed in after \d{4}-|Marked late in the download).*(% off|is not accepted)\.$/;

export async function readAdjustments(path: string): Promise<Entry[]> {
  return existsSync(path) ? (await import("./adjustments-file.js")).readEntries(path) : [];
}

/**
 * `absent` are the students who are known to have handed nothing in; a score for one of them makes a result.
 * The remarks are about entries that changed nothing.
 */
export function applyAdjustments(
  results: readonly SubmissionResult[],
  entries: readonly Entry[],
  absent: readonly Identity[],
  rubric: Rubric,
): { submissions: SubmissionResult[]; remarks: string[] } {
  const submissions = [...results];
  const [unmatched, outdated]: [string[], string[]] = [[], []];
  for (const entry of entries) {
    let owner = ownerOf(entry.id, submissions);
    if (entry.absent && owner && results.some(({ id }) => id === owner?.id)) {
      outdated.push(entry.id);
      continue;
    }
    const identity =
      !owner && entry.score !== undefined && (ownerOf(entry.id, absent) ?? (entry.absent && named(entry.id)));
    if (identity) {
      owner = heldResult(identity, rubric, NOTHING_HANDED_IN);
      submissions.push(owner);
    }
    const changed = owner && withAdjustment(owner, entry);
    if (owner && changed && changed !== owner) submissions[submissions.indexOf(owner)] = changed;
    else unmatched.push(entry.id);
  }
  const remarks = [
    unmatched.length > 0 && `No graded submission belongs to these adjustments: ${unmatched.join(", ")}.`,
    outdated.length > 0 &&
      `These have now handed work in, so the scores that were set for handing in nothing no longer count: ${outdated.join(", ")}.`,
  ];
  return { submissions, remarks: remarks.filter((remark) => remark !== false) };
}

/** A stored result as it was before the instructor's own changes. Undefined if it was nothing but those. */
export function unadjusted(result: SubmissionResult): SubmissionResult | undefined {
  if (result.status === "held") return result;
  const isOwn = ({ byHand, comment }: Adjustment): boolean => byHand ?? !LATE_PENALTY.test(comment);
  const note =
    result.criteria.length === 0 ? result.notes.find((each) => each.startsWith(BY_HAND)) : undefined;
  const reason = note?.slice(BY_HAND.length);
  const plain = {
    ...result,
    adjustments: result.adjustments.filter((each) => !isOwn(each)),
    attention: result.attention.filter((each) => each !== ABOVE_MAXIMUM),
    notes: result.notes.filter((each) => each !== note),
  };
  if (reason === NOTHING_HANDED_IN) return undefined;
  if (reason !== undefined) return { ...plain, status: "held", score: null, reason };
  return {
    ...plain,
    score: total([result.score, ...result.adjustments.filter(isOwn).map(({ points }) => -points)]),
  };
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

function named(id: string): Identity {
  return { id, name: id, system: "folder", students: [{ username: id }] };
}

/** Setting the score is also how an instructor grades a held submission by hand. */
function withAdjustment(result: SubmissionResult, { points = 0, score, comment }: Entry): SubmissionResult {
  const by = (change: number): Adjustment => ({ points: change, comment, byHand: true });
  if (score === undefined) return adjusted(result, by(points));
  if (result.status === "graded") return adjusted(result, by(score - result.score));
  const { reason, ...rest } = result;
  return adjusted(
    { ...rest, status: "graded", score: 0, notes: [...rest.notes, BY_HAND + reason] },
    by(score),
  );
}
