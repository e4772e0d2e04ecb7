import type { CriterionResult } from "./results.js";
import type { Evidence } from "./verdict.js";

/** A failed criterion or, where credit is given by part, one failed part. */
export interface Failure {
  /** `criterion` or `criterion.part`. */
  readonly id: string;
  readonly criterion: CriterionResult;
  readonly lost: number;
  readonly evidence: Evidence;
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

export function partId(criterion: CriterionResult, part: { readonly id: string }): string {
  return part.id.startsWith(`${criterion.id}.`) ? part.id : `${criterion.id}.${part.id}`;
}
