import { adjusted, heldForMarking, total } from "../../grade/score.js";
import { digestOf } from "../../grade/version.js";
import { failuresOf } from "../../model/failures.js";
import { type Entry, isConflict, MARKING, type MarkingFlag, setsScore, WAIVED } from "../../model/marking.js";
import {
  type Adjustment,
  type HandMark,
  isUnchecked,
  pointsOf,
  type SubmissionResult,
} from "../../model/results.js";

export const GRADED_BY_HAND = "Graded by hand. ";

/**
 * A result with these entries applied, in place of any that it had. `result` must be an outline if an entry has a `source`.
 * Marks and waivers come first, so that a late penalty takes its share of them too.
 */
export function marked(result: SubmissionResult, entries: readonly Entry[]): SubmissionResult {
  const marksFor = ({ id }: HandMark): Entry[] => entries.filter(({ criterion }) => criterion === id);
  const manual = result.manual?.map((each) => markOf(each, marksFor(each)));
  const scores = entries.filter(setsScore);
  const isDisputed = isConflict(scores);
  const isSet = scores.length > 0 && !isDisputed;
  const { waivers, hidesMore } = waiversFor(result, entries);
  const { heldFor, ...plain } = { ...unmarked(result), manual };
  const flagged = (now: SubmissionResult): SubmissionResult =>
    withFlags(now, {
      outdated: entries.some((entry) => isOutdated(entry, result)),
      overWaived: hidesMore,
      aboveMaximum: now.adjustments.length > 0 && (pointsOf(now) ?? 0) > now.maxScore,
    });
  if (heldFor !== undefined && !isSet) {
    const why = isDisputed
      ? ({ reason: MARKING.conflict, hold: "conflict", heldFor } as const)
      : { reason: heldFor };
    return flagged({ ...plain, status: "held", score: null, ...why });
  }

  let now: SubmissionResult = {
    ...plain,
    status: "graded",
    score: total([...result.criteria, ...(manual ?? [])].map(({ score }) => score ?? 0)),
    ...(heldFor !== undefined && { heldFor, notes: [...plain.notes, GRADED_BY_HAND + heldFor] }),
  };
  for (const adjustment of [...waivers, ...latePenaltiesOf(result)]) now = adjusted(now, adjustment);
  for (const entry of entries)
    if (entry.id !== undefined && entry.criterion === undefined && !(isDisputed && setsScore(entry)))
      now = adjusted(now, adjustmentFor(entry, now.score ?? 0));
  const hasConflict = isDisputed || manual?.some((each) => isConflict(marksFor(each)));
  const isUnmarked = manual?.some(({ score }) => score === null);
  const hold = hasConflict ? "conflict" : isUnchecked(now) ? "unchecked" : isUnmarked && "unmarked";
  return flagged(hold && !isSet ? heldForMarking(now, hold) : now);
}

/** What an entry's `source` is compared with. */
export function sourceOf(outline: SubmissionResult): string {
  return digestOf(outline.sources).slice(0, 12);
}

export function isOutdated({ source }: Entry, outline: SubmissionResult): boolean {
  return source !== undefined && source !== sourceOf(outline);
}

/** Without all that marking has added, and with no adjustments. Its `heldFor` says why it has no score from playing. */
function unmarked(result: SubmissionResult) {
  const { attention, flags = [], notes, heldFor, criteria } = result;
  return {
    ...result,
    ...{ adjustments: [], reason: undefined, hold: undefined, scoreSoFar: undefined },
    attention: attention.slice(0, attention.length - flags.length),
    notes: result.status === "graded" && heldFor !== undefined ? notes.slice(0, -1) : notes,
    heldFor: heldFor ?? (result.status === "held" && criteria.length === 0 ? result.reason : undefined),
  };
}

function withFlags(result: SubmissionResult, applies: Record<MarkingFlag, boolean>): SubmissionResult {
  const flags = (Object.keys(applies) as MarkingFlag[]).filter((flag) => applies[flag]);
  const attention = [...result.attention, ...flags.map((flag) => MARKING[flag])];
  return { ...result, attention, flags: flags.length > 0 ? flags : undefined };
}

/** A mark above the maximum was given under another maximum, so the work is to be marked again. */
function markOf({ id, maxScore }: HandMark, entries: readonly Entry[]): HandMark {
  const marks = entries.filter(({ waive }) => waive === undefined);
  const score = marks.at(-1)?.score ?? Number.NaN;
  if (isConflict(marks) || !(score <= maxScore)) return { id, maxScore, score: null };
  const comments = marks.flatMap((mark) => (mark.score === score && mark.comment) || []);
  return { id, maxScore, score: total([score]), comment: comments.join("\n") || undefined };
}

function waiversFor(
  { criteria }: SubmissionResult,
  entries: readonly Entry[],
): { waivers: Adjustment[]; hidesMore: boolean } {
  const waiverOf = (kind: string, id: string): Entry | undefined =>
    entries.find(({ waive, criterion = id }) => waive === kind && criterion === id);
  const failures = failuresOf(criteria).flatMap((failure) => {
    const entry = waiverOf(failure.evidence.kind, failure.criterion.id);
    return entry ? { ...failure, entry } : [];
  });
  const waivers = [...new Set(failures.map(({ entry }) => entry))].map((entry): Adjustment => {
    const own = failures.filter((failure) => failure.entry === entry);
    return {
      points: own.reduce((sum, { lost }) => sum + lost, 0),
      comment: entry.comment ?? WAIVED,
      byHand: true,
      waives: own.map(({ id }) => id),
    };
  });
  const hidesMore = failures.some(({ evidence, criterion }) =>
    evidence.otherKinds?.some((kind) => !waiverOf(kind, criterion.id)),
  );
  return { waivers, hidesMore };
}

/** Each at its full size, which a low score may have cut short. */
function latePenaltiesOf({ adjustments, maxScore }: SubmissionResult): Adjustment[] {
  return adjustments.flatMap(({ comment, byHand, percent }) =>
    byHand || percent === undefined ? [] : { points: (-maxScore * percent) / 100, comment, percent },
  );
}

function adjustmentFor(entry: Entry, scoreSoFar: number): Adjustment {
  const { points = 0, score, comment = "", file, line, code = "" } = entry;
  const place = file !== undefined && line !== undefined ? { file, line, text: code } : undefined;
  return { points: score === undefined ? points : score - scoreSoFar, comment, byHand: true, place };
}
