import { partId } from "../model/failures.js";
import { groupBy } from "../model/group-by.js";
import type { CriterionResult, SubmissionResult } from "../model/results.js";
import type { SourceFile } from "../model/submission.js";

/** The criteria and parts that one reason kept from being checked. */
export interface Blockage {
  readonly reason: string;
  readonly ids: readonly string[];
}

export function blockagesOf(criteria: readonly CriterionResult[]): Blockage[] {
  const groups = groupBy(criteria.flatMap(blockedIn), ({ reason }) => reason);
  return [...groups].map(([reason, blocked]) => ({ reason, ids: blocked.map(({ id }) => id) }));
}

/** The same for those that could not be checked in full. */
export function uncheckedOf(criteria: readonly CriterionResult[]): Blockage[] {
  const groups = groupBy(criteria, ({ status, unchecked = "" }) =>
    status === "unchecked" ? [unchecked] : [],
  );
  return [...groups].map(([reason, all]) => ({ reason, ids: all.map(({ id }) => id) }));
}

/** The verdict on a criterion, or on each of its parts, by id. */
export function verdictsOf(criterion: CriterionResult): [string, CriterionResult["status"]][] {
  const { id, status, parts = [] } = criterion;
  return parts.length > 0 ? parts.map((part) => [partId(criterion, part), part.status]) : [[id, status]];
}

/** Work that was graded by hand has no criteria, since nothing was run. */
export function everyRuleHolds(criteria: readonly CriterionResult[]): boolean {
  return criteria.length > 0 && criteria.every(({ status }) => status === "pass");
}

export function hasFullMarks(result: SubmissionResult): boolean {
  return result.score !== null && result.score >= result.maxScore;
}

/** Why it has no points at all, if it has none. */
export function whyUnscored(result: SubmissionResult): string | undefined {
  return result.status === "held" && result.scoreSoFar === undefined ? result.reason : undefined;
}

export function linesOf(sources: readonly SourceFile[], file: string): string[] {
  return sources.find(({ path }) => path === file)?.text.split("\n") ?? [];
}

function blockedIn(criterion: CriterionResult): { id: string; reason: string }[] {
  const { id, status, reason, parts = [] } = criterion;
  const blocked = parts.flatMap((part) =>
    part.status === "blocked" ? [{ id: partId(criterion, part), reason: part.reason }] : [],
  );
  const isWhole = blocked.length === parts.length && blocked.every((part) => part.reason === reason);
  return status === "blocked" && reason !== undefined && isWhole ? [{ id, reason }] : blocked;
}
