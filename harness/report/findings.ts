import type { CriterionResult, SubmissionResult } from "../model/results.js";
import type { Evidence, Verdict } from "../model/verdict.js";

/** A failed criterion or, where credit is given by part, one failed part. */
export interface Failure {
  /** `criterion` or `criterion.part`. */
  readonly id: string;
  readonly criterion: CriterionResult;
  readonly lost: number;
  readonly evidence: Evidence;
}

/** The criteria and parts that one reason kept from being checked. */
export interface Blockage {
  readonly reason: string;
  readonly ids: readonly string[];
}

export function failuresOf(criteria: readonly CriterionResult[]): Failure[] {
  return criteria.flatMap((criterion): Failure[] => {
    const { id, parts = [], evidence, score, maxScore } = criterion;
    const failed = parts.flatMap((part) =>
      part.status === "fail"
        ? [{ id: partId(criterion, part), criterion, lost: maxScore / parts.length, evidence: part.evidence }]
        : [],
    );
    return failed.length > 0 || !evidence ? failed : [{ id, criterion, lost: maxScore - score, evidence }];
  });
}

export function blockagesOf(criteria: readonly CriterionResult[]): Blockage[] {
  const groups = groupBy(criteria.flatMap(blockedIn), ({ reason }) => [reason]);
  return [...groups].map(([reason, blocked]) => ({ reason, ids: blocked.map(({ id }) => id) }));
}

/** The verdict on a criterion, or on each of its parts, by id. */
export function verdictsOf(criterion: CriterionResult): [string, Verdict["status"]][] {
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

/** Files each item once under each of its keys, in the order met. */
export function groupBy<T>(items: readonly T[], keysOf: (item: T) => readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

function blockedIn(criterion: CriterionResult): { id: string; reason: string }[] {
  const { id, status, reason, parts = [] } = criterion;
  const blocked = parts.flatMap((part) =>
    part.status === "blocked" ? [{ id: partId(criterion, part), reason: part.reason }] : [],
  );
  const isWhole = blocked.length === parts.length && blocked.every((part) => part.reason === reason);
  return status === "blocked" && reason !== undefined && isWhole ? [{ id, reason }] : blocked;
}

function partId(criterion: CriterionResult, part: { readonly id: string }): string {
  return part.id.startsWith(`${criterion.id}.`) ? part.id : `${criterion.id}.${part.id}`;
}
